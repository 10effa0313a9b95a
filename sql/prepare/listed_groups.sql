{# One output row is a group's values in the --by columns, and its N. #}
SELECT {{ groups.columns | join(", ") }}, CAST(coalesce(baskets, 0) AS BIGINT)
FROM {{ groups.keys | ident }}
LEFT JOIN (SELECT group_id, max(baskets) AS baskets FROM {{ sizes | ident }} GROUP BY group_id) USING (group_id)
ORDER BY group_id
