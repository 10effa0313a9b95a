{# Reads well_founded rules. One output row is an item that is in at least `least_count` of the baskets
   that hold all of `items`, as far as the rules tell. #}
SELECT DISTINCT unnest(items) AS item
FROM {{ well_founded | ident }}
WHERE group_id = {{ group_id }} AND count >= {{ least_count | literal }} AND {{ holds("items", items, "VARCHAR") }}
ORDER BY item
LIMIT {{ most }}
