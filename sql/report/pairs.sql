{# One output row is a pair that the page needs: for a heat map, among an item's companions, or as a line between the
   sides of a rule. If its items clearly attract each other it has a `strength`: a lift that it has at the least. #}
{% from "rules/measures.sql" import evidence %}
WITH both_ways AS (
    SELECT
        ones.group_id, ones.item AS one, others.item AS other, ones.place, others.place AS other_place,
        pairs.count, ones.count AS with_one, others.count AS with_other, ones.items,
        others.count::DOUBLE / ones.baskets AS usual,
        pairs.count / (ones.count * usual) AS lift
    FROM (
        SELECT group_id, count, unnest(itemset) AS item, unnest(list_reverse(itemset)) AS partner
        FROM {{ sets | ident }}
        WHERE len(itemset) = 2
    ) AS pairs
    JOIN {{ items | ident }} AS ones ON ones.group_id = pairs.group_id AND ones.item = pairs.item
    JOIN {{ items | ident }} AS others ON others.group_id = pairs.group_id AND others.item = pairs.partner
),
weighed AS (
    SELECT
        *,
        {{ seen | literal }} * max({{ evidence("count", "with_one", "usual") }})
            OVER (PARTITION BY group_id, least(one, other), greatest(one, other)) AS evidence,
        CASE
            WHEN evidence >= ln({{ odds }} * items)
                AND lift >= {{ least_lift | literal }} AND count >= {{ least_count }}
            THEN lift * exp(-2 / sqrt({{ seen | literal }} * count))
        END AS strength
    FROM both_ways
),
lines AS (
    SELECT DISTINCT group_id, one, unnest(consequent) AS other
    FROM (SELECT group_id, unnest(antecedent) AS one, consequent FROM {{ shown | ident }})
),
in_rules AS (
    SELECT group_id, unnest([one, other]) AS item FROM lines
),
needed AS (
    FROM weighed WHERE greatest(place, other_place) <= {{ mapped }}
    UNION ALL
    FROM weighed SEMI JOIN lines USING (group_id, one, other) WHERE strength IS NOT NULL
    UNION ALL
    FROM weighed
    WHERE strength IS NOT NULL AND (
        place <= {{ common }} OR (group_id, one) IN (SELECT (group_id, item) FROM in_rules)
    )
    QUALIFY row_number() OVER (PARTITION BY group_id, one ORDER BY strength DESC, other) <= {{ companions }}
)
SELECT group_id, one, other, count, with_one, with_other, lift, strength
FROM needed
QUALIFY row_number() OVER (PARTITION BY group_id, least(one, other), greatest(one, other) ORDER BY one) = 1
ORDER BY group_id, one, other
