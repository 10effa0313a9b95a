{# One output row is a basket with its best offers in order: one per item that it does not hold. #}
{% set key = "group_id, basket" if matching.grouped else "basket" %}
WITH offered AS (
    SELECT sets.rowid AS set_id, items.id, min(offer) AS offer
    FROM {{ offers | ident }} AS offers
    JOIN {{ matching.sets | ident }} AS sets ON sets.group_id = offers.group_id AND sets.itemset = offers.antecedent
    JOIN {{ matching.items | ident }} AS items ON items.item = offers.item
    GROUP BY ALL
),
matches AS (
    {{ fragment("apply/matches.sql") | indent(4) }}
),
per_item AS (
    SELECT {{ key }}, min(offer) AS offer
    FROM matches
    JOIN offered USING (set_id)
    WHERE NOT list_contains(matches.ids, offered.id)
    GROUP BY {{ key }}, offered.id
)
SELECT basket, min(offer, {{ [top, 999999] | min }}) AS offers
FROM per_item
GROUP BY {{ key }}
