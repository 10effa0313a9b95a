{# The bucket table H_2. Reads baskets as lists of ids. A pair is hashed by its place in the triangle of all
   `possible` pairs. One output row is a bucket into which at least the minimum count of pairs fell. #}
{% set key = key_type(possible) %}
{% set row_start %}CAST(later::BIGINT * (later::BIGINT - 1) {{ div }} 2 AS {{ key }}){% endset %}
SELECT (row_start + head::{{ key }}) % {{ buckets }}::{{ key }} AS bucket
FROM (
    SELECT later, row_start, {{ unnest }}(items) AS head
    FROM (
        SELECT later, {{ once(row_start) }} AS row_start, items
        FROM (SELECT {{ unnest }}(items) AS later, items FROM {{ baskets | ident }})
    )
)
WHERE head < later
GROUP BY bucket
HAVING count(*) >= {{ min_count }}
