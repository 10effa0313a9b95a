{# Reads solid rules. One output row is an item that is in at least `least_count` of the baskets
   that hold all of `items`, as far as the rules tell. #}
{% from "macros.sql" import holds %}
SELECT DISTINCT unnest(items) AS item
FROM {{ solid | ident }}
WHERE segment = {{ segment }} AND count >= {{ least_count | literal }} AND {{ holds("items", items, "VARCHAR") }}
ORDER BY item
LIMIT {{ most }}
