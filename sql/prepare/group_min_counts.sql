{# Reads groups. One output row is one of them with its own `min_count`, or with NULL if it is left out. #}
SELECT group_id, baskets, CAST(min_count AS BIGINT) AS min_count
FROM {{ group_sizes | ident }}
LEFT JOIN (
    VALUES (-1, 0){% for group_id, count in counts.items() %}, ({{ group_id }}, {{ count }}){% endfor +%}
) AS own (group_id, min_count) USING (group_id)
