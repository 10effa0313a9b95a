{# Reads (basket, item) rows. The one output row is N; the most items, repeats included, that one
   basket names; and how many rows lack an item, or a basket. #}
SELECT
    count(basket) AS baskets,
    coalesce(max(named) FILTER (basket IS NOT NULL), 0) AS most_rows,
    coalesce(sum(all_rows - named) FILTER (basket IS NOT NULL), 0) AS without_item,
    coalesce(sum(all_rows) FILTER (basket IS NULL), 0) AS without_basket
FROM (
    SELECT basket, count(item) AS named, count(*) AS all_rows
    FROM {{ rows | ident }}
    GROUP BY basket
)
