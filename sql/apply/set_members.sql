{# One output row is an item of a set, but for its head, with a number for the pair that the two make. #}
SELECT *, dense_rank() OVER (ORDER BY group_id, head, id) AS pair
FROM (
    SELECT {{ rowid }} AS set_id, group_id, head, {{ len }}(set_ids) AS size, {{ unnest }}(set_ids) AS id
    FROM {{ matching.sets | ident }}
)
WHERE id <> head
