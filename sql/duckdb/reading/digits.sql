{# Reads a column of numbers as text. The one output row is their most digits before the point, and after it. #}
SELECT coalesce(max(strlen(split_part(number, '.', 1))), 0), coalesce(max(strlen(split_part(number, '.', 2))), 0)
FROM (SELECT {{ "unnest" if column.is_list }}({{ column.name | ident }}) AS number FROM {{ table | ident }})
