{# Reads the occurrences of sets of one item fewer, or for pairs the projected baskets. One output row
   is a set of `size` items in a projected basket. Unlike masks and bitmaps, this needs no row ids and
   reads its input once, which matters where each use of a step is planned anew. #}
{% from "standalone/sets.sql" import earlier_columns, set_columns %}
{% set last = "item_" ~ (size - 1) if size > 2 else "prefix" %}
{% set shorter_set %}{% if size > 2 %}{{ set_columns(size - 1) }} AS {% endif %}{{ last }}{% endset %}
SELECT {{ earlier_columns(size) }}, added AS item, items, weight
FROM (
    SELECT {{ shorter_set }}, {{ unnest }}(items) AS added, items, weight
    FROM {{ shorter | ident }}
    {% if frequent %}
    SEMI JOIN {{ frequent | ident }} USING ({{ set_columns(size - 1) }})
    {% endif %}
)
WHERE added > {{ last }}
