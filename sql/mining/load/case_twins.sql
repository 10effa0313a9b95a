{# Reads the distinct items. The output row is the commonest group that differ only by letter
   case or by the spaces around them. #}
WITH twins AS (
    SELECT min(item) AS one, max(item) AS another, sum(row_count) AS row_count
    FROM {{ item_rows | ident }}
    GROUP BY lower({{ trimmed("item") }})
    HAVING min(item) <> max(item)
)
SELECT one, another, count(*) OVER () AS groups
FROM twins
ORDER BY row_count DESC, one
LIMIT 1
