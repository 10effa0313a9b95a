{# Reads (basket, item) rows. The one output row is N, and how many rows have no basket. #}
SELECT count(DISTINCT basket) AS baskets, count(*) - count(basket) AS rows_without_basket
FROM {{ rows | ident }}
