{# One output row is two names of which one is the other's ancestor, in both orders. #}
SELECT unnest([items.name, ancestors.name]) AS item, unnest([ancestors.name, items.name]) AS other
FROM {{ closure | ident }} AS closure
JOIN {{ names | ident }} AS items ON items.id = closure.item
JOIN {{ names | ident }} AS ancestors ON ancestors.id = closure.other
