{# Reads the occurrences of sets of one item fewer, or for pairs the projected baskets. One output row
   is a set of `size` items in a projected basket. Unlike masks and bitmaps, this needs no row ids and
   reads its input once, which matters where each use of a step is planned anew. #}
{% from "standalone/sets.sql" import earlier_columns, set_columns %}
{% set last = "item_%d" % (size - 1) if size > 2 else "prefix" %}
SELECT {{ earlier_columns(size) }}, added AS item, items, weight
FROM (
    SELECT {{ set_columns(size - 1) ~ " AS " ~ last if size > 2 else last }}, {{ unnest }}(items) AS added, items, weight
    FROM {{ shorter | ident }}
    {% if frequent %}
    SEMI JOIN {{ frequent | ident }} USING ({{ set_columns(size - 1) }})
    {% endif %}
)
WHERE added > {{ last }}
