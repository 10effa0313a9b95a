{# Reads rules. One output row is an item that a rule offers. Lower `offer` numbers are better, and a rule
   with no antecedent comes after all the others. So, before those, does one under a `trusted_count`. #}
SELECT
    row_number() OVER (
        ORDER BY len(antecedent) = 0, {{ "count < " ~ trusted_count ~ ", " if trusted_count }}{{ ordered_by(order) }},
            item, group_id
    ) AS offer,
    *
FROM (SELECT unnest(consequent) AS item, * FROM {{ rules | ident }})
WHERE NOT {{ is_named("item", excluded, item_type) }}
