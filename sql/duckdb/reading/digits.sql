{# Reads a column of numbers as text. The one output row is their most digits before the point, and after it. #}
SELECT coalesce(max(coalesce(point - 1, strlen(number))), 0), coalesce(max(strlen(number) - point), 0)
FROM (
    SELECT number, nullif(strpos(number, '.'), 0) AS point
    FROM (SELECT {{ "unnest" if column.is_list }}({{ column.name | ident }}) AS number FROM {{ table | ident }})
)
