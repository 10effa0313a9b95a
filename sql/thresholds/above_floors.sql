{# Reads a level's sets. One output row is one that reaches its group's count in `floors`. #}
SELECT sets.*
FROM {{ sets | ident }} AS sets
JOIN {{ items | ident }} AS items ON items.id = sets.item
JOIN {{ by_group(floors, "floors", "min_count") }} ON floors.group_id = items.group_id
WHERE sets.count >= floors.min_count
