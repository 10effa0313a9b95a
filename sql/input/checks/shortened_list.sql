{# A row, if some printed array has "..." in place of its middle. #}
{% from "input/splitting.sql" import STRING, WRAPPED %}
SELECT 1
FROM (
    SELECT regexp_extract({{ column.name | ident }}, {{ WRAPPED | literal }}, 1) AS elements
    FROM {{ table | ident }}
    WHERE contains({{ column.name | ident }}, '...')
)
WHERE {{ matches }}({{ replace_all("elements", STRING, "0") }}, {{ "\\d,?\\s+[.]{3},?\\s+[-\\d]" | literal }})
LIMIT 1
