{# One output row is an item of some list in one or two columns, the `sides`. #}
SELECT DISTINCT item
FROM (SELECT {{ unnest }}({{ joined(*sides) if sides[1:] else sides[0] }}) AS item FROM {{ table | ident }})
