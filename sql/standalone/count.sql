{# Reads the occurrences of sets of one size. One output row is a set that occurs often enough. #}
{% from "standalone/sets.sql" import set_columns %}
SELECT {{ set_columns(size) }}, count
FROM (
    SELECT {{ set_columns(size) }}, CAST(sum(weight) AS BIGINT) AS count
    FROM {{ occurrences | ident }}
    GROUP BY {{ set_columns(size) }}
)
WHERE count >= {{ min_count }}
