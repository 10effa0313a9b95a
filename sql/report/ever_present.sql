{# Reads solid rules. One output row is an item that all of them have. #}
SELECT item
FROM (SELECT unnest(items) AS item FROM {{ solid | ident }})
GROUP BY item
HAVING count(*) = (SELECT count(*) FROM {{ solid | ident }})
