{# Reads segments. One output row is one of them with its own `min_count`, or with NULL if it is left out. #}
SELECT segment, baskets, CAST(min_count AS BIGINT) AS min_count
FROM {{ segments | ident }}
LEFT JOIN (
    VALUES (-1, 0){% for segment, count in counts.items() %}, ({{ segment }}, {{ count }}){% endfor +%}
) AS own (segment, min_count) USING (segment)
