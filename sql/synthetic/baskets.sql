{# Reads a chunk of drawn (basket, item) rows, with repeats and with baskets numbered from 0.
   One output row is one item of one basket, or an empty basket with a NULL item. #}
SELECT DISTINCT {{ first | literal }} + every.basket AS basket, drawn.item::INTEGER AS item
FROM range({{ baskets | literal }}) AS every (basket)
LEFT JOIN {{ chunk | ident }} AS drawn ON drawn.basket = every.basket
ORDER BY basket, item
