{# Reads the lines of a basket file. One output row is a basket. A blank line is none. #}
{% from "input/macros.sql" import split %}
SELECT {{ each_row_number }} AS basket, items
FROM (SELECT {{ split("btrim(value, %s)" % ("\ufeff" | literal), separator) }} AS items FROM {{ table | ident }})
WHERE array_size(items) > 0
