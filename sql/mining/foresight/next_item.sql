{# Reads baskets as lists of ids. The one output row: how many items are in all of them, how many are in
   at least the minimum count, and the commonest of those that is not in all. #}
SELECT
    count(*) FILTER (WHERE count = {{ baskets.rows }}),
    count(*),
    max_by(item, count * {{ ids }} + item) FILTER (WHERE count < {{ baskets.rows }})
FROM (
    SELECT item, count(*) AS count
    FROM (SELECT {{ unnest }}(items) AS item FROM {{ baskets | ident }})
    GROUP BY item
    HAVING count(*) >= {{ min_count }}
)
