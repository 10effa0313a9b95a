{# Reads rules that hold ids. One output row is one of them with its items under their names. #}
WITH named AS (
    SELECT ids, list_sort(list(item)) AS items
    FROM (
        SELECT ids, unnest(ids) AS id
        FROM (SELECT DISTINCT unnest([antecedent, consequent]) AS ids FROM {{ rules | ident }})
    )
    JOIN {{ item_names | ident }} USING (id)
    GROUP BY ids
)
SELECT rules.* REPLACE (coalesce(antecedents.items, []) AS antecedent, consequents.items AS consequent)
FROM {{ rules | ident }} AS rules
LEFT JOIN named AS antecedents ON antecedents.ids = rules.antecedent
JOIN named AS consequents ON consequents.ids = rules.consequent
