{# One output row if some basket has different cells in the item column, and otherwise none. #}
{% from "input/macros.sql" import basket, value %}
SELECT TRUE
FROM (SELECT {{ basket(plan.key) }} AS basket, {{ value(plan.items[0]) }} AS cell FROM {{ table | ident }})
WHERE basket IS NOT NULL
GROUP BY basket
HAVING min(cell) <> max(cell)
LIMIT 1
