{# Reads a level's sets. One output row is a group: how many of them it has, and how many
   candidates joining them would make. #}
SELECT group_id, sum(siblings), sum(siblings * (siblings - 1) / 2)
FROM (
    SELECT group_id, count(*) AS siblings
    FROM {{ sets | ident }} AS sets
    JOIN {{ items | ident }} AS items ON items.id = sets.item
    GROUP BY group_id, prefix
)
GROUP BY group_id
