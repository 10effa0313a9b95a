{# One output row is a basket with its best offers in order: one per item that it does not hold. #}
{% from "apply/macros.sql" import holds_id %}
{% set most = [top, 999999] | min %}
WITH occurrences AS (
    SELECT *, unnest(ids) AS head FROM {{ baskets | ident }}
),
matches AS (
    {{ fragment("apply/matches.sql", sets=offered, columns="offered_ids, offers") | indent(4) }}
),
offered AS (
    SELECT number, ids, word_1, word_2, unnest(offered_ids) AS id, unnest(offers) AS offer FROM matches
    {% if common %}
    UNION ALL
    SELECT
        number, ids, coalesce(word_1, 0), coalesce(word_2, 0),
        unnest(offered_ids[:{{ most }} + len(ids)]), unnest(offers[:{{ most }} + len(ids)])
    FROM {{ baskets | ident }}
    {{ "JOIN" if matching.grouped else "CROSS JOIN" }} {{ common | ident }}{{ " USING (group_id)" if matching.grouped }}
    {% endif %}
),
per_item AS (
    SELECT number, min(offer) AS offer
    FROM offered
    WHERE NOT {{ holds_id("word_1", "word_2", "ids") }}
    GROUP BY number, id
)
SELECT basket, offers
FROM (SELECT number, min(offer, {{ most }}) AS offers FROM per_item GROUP BY number)
JOIN {{ baskets | ident }} USING (number)
