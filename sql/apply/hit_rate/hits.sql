{# Reads each basket's `best` offers. The one output row is how many baskets are offered their hidden item. #}
SELECT count(*)
FROM (SELECT basket, unnest(offers) AS offer FROM {{ best | ident }})
JOIN {{ offers | ident }} USING (offer)
SEMI JOIN {{ hidden | ident }} USING ({{ key }}, item)
