{# The long layout. One output row is one row of the source. #}
{% from "input/macros.sql" import basket_and_carried, value %}
SELECT {{ basket_and_carried(plan) }} {{ value(plan.items[0]) }} AS item
FROM {{ table | ident }}
