{# Reads rules. One output row is an item that a rule offers. Lower `offer` numbers are better. #}
SELECT
    row_number() OVER (
        ORDER BY {{ ordered_by(order) }}, item, group_id
    ) AS offer,
    *
FROM (SELECT unnest(consequent) AS item, * FROM {{ rules | ident }})
