{# One output row is a distinct value of a text column that has a point or a comma in it. #}
{% from "input/macros.sql" import value %}
SELECT DISTINCT {{ column.title | literal }} AS title, {{ value(column) }} AS value
FROM {{ table | ident }}
WHERE contains({{ value(column) }}, '.') OR contains({{ value(column) }}, ',')
