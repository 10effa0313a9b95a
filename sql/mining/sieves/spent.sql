{# Reads a level's sets. One output row is a segment: how many of them it has, and how many
   candidates joining them would make. #}
SELECT segment, sum(siblings), sum(siblings * (siblings - 1) / 2)
FROM (
    SELECT segment, count(*) AS siblings
    FROM {{ sets | ident }} AS sets
    JOIN {{ items | ident }} AS items ON items.id = sets.item
    GROUP BY segment, prefix
)
GROUP BY segment
