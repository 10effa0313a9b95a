{# Reads groups. One output row is one of them with its own `min_count`, or with NULL if it is left out. #}
SELECT group_id, baskets, CAST(min_count AS BIGINT) AS min_count
FROM {{ group_sizes | ident }}
LEFT JOIN {{ by_group(counts, "own", "min_count") }} USING (group_id)
