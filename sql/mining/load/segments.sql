{# Reads (segment, basket, item) rows. One output row is a segment, with its own N. #}
SELECT segment, count(DISTINCT basket) AS baskets
FROM {{ rows | ident }}
WHERE basket IS NOT NULL
GROUP BY segment
