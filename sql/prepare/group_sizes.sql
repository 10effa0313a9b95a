{# Reads (group, basket, item) rows. One output row is a group, with its own N. #}
SELECT group_id, count(DISTINCT basket) AS baskets
FROM {{ rows | ident }}
WHERE basket IS NOT NULL
GROUP BY group_id
