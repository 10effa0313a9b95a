{# Reads (basket, item) rows. One output row is one of them, with its id in place of an item's name. #}
SELECT basket, coalesce(ids.id, source.item) AS item
FROM {{ rows | ident }} AS source
LEFT JOIN (
    SELECT other AS name, min(item) AS id
    FROM {{ labels | ident }}
    WHERE other NOT IN (SELECT item FROM {{ labels | ident }})
    GROUP BY other
    HAVING count(*) = 1
) AS ids ON ids.name = source.item
