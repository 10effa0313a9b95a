{# One row if some basket has more than one row, and otherwise none. #}
{% from "input/macros.sql" import basket %}
SELECT TRUE
FROM (SELECT {{ basket(key) }} AS basket FROM {{ table | ident }})
HAVING count(basket) > count(DISTINCT basket)
