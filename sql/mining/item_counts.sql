{# Reads baskets as lists of ids. One output row is a frequent set of one item. #}
SELECT
    item AS id,
    0 AS prefix,
    item,
    count(*) AS count,
    {{ skips_perfect | literal }} AND count(*) = {{ basket_count }} AS perfect
FROM (SELECT {{ unnest }}(items) AS item FROM {{ baskets | ident }})
GROUP BY item
HAVING count(*) >= {{ min_count }}
