{# One output row is a basket with its best offers in order: one per item that it does not hold. #}
{% from "apply/macros.sql" import holds_id %}
WITH occurrences AS (
    SELECT *, unnest(ids) AS head FROM {{ baskets | ident }}
),
matches AS (
    {{ fragment("apply/matches.sql", sets=offered, columns="offered_ids, offers") | indent(4) }}
),
per_item AS (
    SELECT number, min(offer) AS offer
    FROM (SELECT number, ids, word_1, word_2, unnest(offered_ids) AS id, unnest(offers) AS offer FROM matches)
    WHERE NOT {{ holds_id("word_1", "word_2", "ids") }}
    GROUP BY number, id
)
SELECT basket, offers
FROM (SELECT number, min(offer, {{ [top, 999999] | min }}) AS offers FROM per_item GROUP BY number)
JOIN {{ baskets | ident }} USING (number)
