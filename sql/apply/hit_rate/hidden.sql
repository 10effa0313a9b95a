{# Reads (basket, item) rows. One output row is a basket of two items or more, with one of them picked by chance.
   An ancestor is no item of its own, and goes with the `origin` that brought it. #}
SELECT {{ key }}, first(origin ORDER BY lot, origin) AS origin, first(item ORDER BY lot, origin) AS item
FROM (
    SELECT DISTINCT {{ key }}, item, {{ origin }} AS origin, hash(hash(basket, item, {{ seed }})) AS lot
    FROM {{ rows | ident }}
    WHERE item IS NOT NULL{{ " AND NOT is_ancestor" if origin != "item" }}
)
GROUP BY {{ key }}
HAVING count(*) > 1
