{# One output row is a basket with its best offers in order: one per item that it does not hold. #}
WITH offered AS (
    SELECT sets.rowid AS set_id, offers.item, min(offer) AS offer
    FROM {{ offers | ident }} AS offers
    JOIN {{ sets | ident }} AS sets ON sets.segment = offers.segment AND sets.items = offers.antecedent
    GROUP BY ALL
),
matches AS (
    {% filter indent(4, true) %}
    {% include "questions/containing.sql" %}
    {% endfilter +%}
),
per_item AS (
    SELECT segment, basket, min(offer) AS offer
    FROM matches
    JOIN offered USING (set_id)
    WHERE NOT list_contains(matches.items, offered.item)
    GROUP BY segment, basket, offered.item
)
SELECT basket, min(offer, {{ [top, 999999] | min }}) AS offers
FROM per_item
GROUP BY segment, basket
