{# Reads well_founded rules. One output row is an item that all of them have. #}
SELECT item
FROM (SELECT unnest(items) AS item FROM {{ well_founded | ident }})
GROUP BY item
HAVING count(*) = (SELECT count(*) FROM {{ well_founded | ident }})
