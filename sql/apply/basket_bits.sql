{# Reads (basket, item) rows. One output row is a basket with the ids and bits of those of its items
   that matter; or, to `keep` only a weight, stands for that many equal baskets. #}
{% set key = "group_id, basket" if counts.grouped else "basket" %}
WITH baskets AS (
    SELECT
        {{ key }},
        {% if keep == "values" %}
        array_agg(value) AS item_values, array_agg(id) AS ids,
        {% else %}
        {{ without_repeats("array_agg(id)") }} AS ids,
        {% endif %}
        bit_or(word_1) AS word_1, bit_or(word_2) AS word_2, bit_or(word_3) AS word_3
    {% if keep == "values" %}
    FROM (SELECT {{ key }}, item, coalesce(sum(value), 0) AS value FROM {{ counts.rows | ident }} GROUP BY ALL)
    {% else %}
    FROM {{ counts.rows | ident }}
    {% endif %}
    JOIN {{ items | ident }} USING (item)
    WHERE basket IS NOT NULL
    GROUP BY {{ key }}
)
{% if keep == "weight" %}
SELECT {{ "group_id, " if counts.grouped }}any_value(ids) AS ids, word_1, word_2, word_3, count(*) AS weight
FROM baskets
-- The bits tell all of a basket that has no rare item.
GROUP BY {{ "group_id, " if counts.grouped }}word_1, word_2, word_3, CASE WHEN word_3 <> 0 THEN basket END
{% else %}
SELECT * FROM baskets
{% endif %}
