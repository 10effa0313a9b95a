{# One output row is the ids of an item and its ancestor, in either order. #}
SELECT items.id AS antecedent_id, others.id AS consequent_id
FROM {{ related | ident }} AS related
JOIN {{ items | ident }} AS items ON items.item = related.item
JOIN {{ items | ident }} AS others ON others.item = related.other AND others.group_id = items.group_id
