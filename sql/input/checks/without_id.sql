{# The one output row counts the rows, those that have items and no basket id, and, if asked, the
   rows that repeat an id. #}
{% from "input/macros.sql" import basket %}
SELECT
    count(*),
    count_if(basket IS NULL AND has_item),
    {{ "count(basket) - count(DISTINCT basket)" if repeats else "NULL" }}
FROM (
    SELECT {{ basket(plan.key) }} AS basket, {{ (plan.items[0].name | ident) ~ " IS NOT NULL" if plan.layout == "long" else "TRUE" }} AS has_item
    FROM {{ table | ident }}
)
