{# Reads the distinct items. One output row is a group of them that differ only by letter case. #}
SELECT min(item) AS one, max(item) AS another, count(*) OVER () AS groups
FROM {{ item_rows | ident }}
GROUP BY lower(item)
HAVING min(item) <> max(item)
ORDER BY sum(row_count) DESC, one
LIMIT 1
