{# Reads the sample. One output row is a basket, as the ascending ids of its items that reach the
   lowest rung. The baskets are numbered in an order that has nothing to do with their contents. #}
SELECT
    CAST(row_number() OVER (ORDER BY hash(basket), basket) AS INTEGER) AS number,
    list_sort(list(items.id)) AS items
FROM {{ sample | ident }} AS sample
JOIN {{ items | ident }} AS items ON items.item = sample.item AND items.count >= {{ lowest }}
GROUP BY basket
