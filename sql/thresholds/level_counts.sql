{# Reads a level's sets. One output row is a group: their greatest count and, for each of some `budgets`, the
   minimum count that leaves no more of them. #}
WITH counts AS (
    SELECT group_id, count, sum(count(*)) OVER (PARTITION BY group_id ORDER BY count DESC) AS sets_from_here
    FROM {{ sets | ident }} AS sets
    JOIN {{ items | ident }} AS items ON items.id = sets.item
    GROUP BY group_id, count
)
SELECT
    group_id,
    max(count),
    {% for budget in budgets %}
    max(CASE WHEN sets_from_here > {{ budget }} THEN count + 1 ELSE 0 END){{ "," if not loop.last }}
    {% endfor %}
FROM counts
GROUP BY group_id
