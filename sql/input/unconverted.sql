{# The first value of a text column that is not of a type, if there is one. #}
{% from "input/conversions.sql" import converted %}
{% from "input/macros.sql" import value %}
SELECT min(written)
FROM (SELECT DISTINCT {{ value(column) }} AS written FROM {{ table | ident }})
WHERE written <> '' AND {{ converted("written", type, style) }} IS NULL
HAVING count(*) > 0
