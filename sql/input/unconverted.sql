{# The first value of a text column that is not of a type, if there is one. #}
{% from "input/macros.sql" import convert, value %}
SELECT min({{ value(column) }})
FROM {{ table | ident }}
WHERE {{ value(column) }} <> '' AND {{ convert(value(column), type, decimal_comma) }} IS NULL
HAVING count(*) > 0
