{# Reads the reached sets of every level. One output row is a closed or maximal itemset.

   Every closed set is a reached set, and every maximal one a leaf. Suppose that one more item can
   join a reached set, with the same count or at all. Take the last such item that the search passed
   over on its way there. The set with that item is reached too, with it on its path and with no
   further perfect extension, since that would have been passed over later still. So looking one
   item up is enough. #}
{% from "mining/condensed/keys.sql" import id_key, words %}
{% set same = "key_1, key_2, count" if kind == "closed" else "key_1, key_2" %}
WITH reached AS {{ not_materialized }}(
    {% for table in tables %}
    SELECT * FROM {{ table | ident }}{{ " UNION ALL" if not loop.last }}
    {% endfor %}
),
contenders AS {{ not_materialized }}(
    SELECT *
    FROM reached
    WHERE {{ len }}(items) BETWEEN 1 AND {{ max_length or len ~ "(items)" }}{{ " AND leaf" if kind == "maximal" }}
),
one_shorter AS (
    SELECT
        {% for word in words %}
        {{ xor("key_" ~ word, id_key(word, "dropped")) }} AS key_{{ word }},
        {% endfor %}
        count
    FROM (SELECT key_1, key_2, count, {{ unnest }}(path) AS dropped FROM reached)
),
contained AS (
    SELECT DISTINCT key_1, key_2 FROM one_shorter SEMI JOIN contenders USING ({{ same }})
)
SELECT group_id, baskets, {{ list_sort("items") }} AS itemset, {{ len }}(items)::INTEGER AS size, count
FROM contenders
ANTI JOIN contained USING (key_1, key_2)
