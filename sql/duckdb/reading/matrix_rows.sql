{# Reads the cells of a sparse matrix. One output row is one of its rows, as a basket. #}
SELECT position + 1 AS basket, list(item) FILTER (item IS NOT NULL) AS items
FROM range({{ baskets }}) AS every (position)
LEFT JOIN {{ cells | ident }} USING (position)
GROUP BY position
