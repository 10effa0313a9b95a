{# Reads baskets as lists of so many `ids`. One output row is a frequent set of one item. #}
WITH counts AS (
    -- The remainder changes no id. It proves their range, so that they can index an array.
    SELECT item % {{ [ids, 1] | max }} AS slot, count(*) AS count
    FROM (SELECT {{ unnest }}(items) AS item FROM {{ baskets | ident }})
    GROUP BY slot
    HAVING count(*) >= {{ min_count }}
)
SELECT
    slot::INTEGER AS id,
    0 AS prefix,
    slot::INTEGER AS item,
    count,
    {{ skips_perfect | literal }} AND count = {{ basket_count }} AS perfect
FROM counts
