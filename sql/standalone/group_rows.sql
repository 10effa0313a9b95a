{# One output row is a (basket, item) row with its group. That is its --by values themselves, not a
   number for them, which would take a further pass over the table each time it is read. #}
SELECT
    {{ struct }}({% for _ in by -%}
        {{ field("by_" ~ loop.index, "carried_" ~ loop.index) }}{{ ", " if not loop.last }}
    {%- endfor %}) AS group_id,
    basket,
    item
FROM {{ rows | ident }}
