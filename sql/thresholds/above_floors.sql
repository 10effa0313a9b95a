{# Reads a level's sets. One output row is one that reaches its group's count in `floors`, if that has one. #}
SELECT sets.*
FROM {{ sets | ident }} AS sets
JOIN {{ items | ident }} AS items ON items.id = sets.item
LEFT JOIN {{ by_group(floors, "floors", "min_count") }} ON floors.group_id = items.group_id
WHERE sets.count >= coalesce(floors.min_count, 0)
