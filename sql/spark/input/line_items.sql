{# Reads the lines of a basket file. One output row is a basket. A blank line is none. #}
{% from "input/macros.sql" import split %}
SELECT {{ each_row_number }} AS basket, items
FROM (SELECT {{ split("replace(value, chr(13), '')", separator) }} AS items FROM {{ table | ident }})
WHERE array_size(items) > 0
