{# Reads baskets as lists of ids. One output row is a frequent pair in some `rows` of the triangle. #}
WITH counts AS (
    -- The remainder changes no key. It proves their range, so that they can index an array.
    SELECT place % {{ rows.places }}::{{ key_type(rows.places) }} AS key, count(*) AS count
    FROM (
        {{ fragment("mining/counting/pairs/keyed.sql") | indent(8) }}
    )
    GROUP BY key
    HAVING count(*) >= {{ min_count }}
),
decoded AS (
    SELECT
        key::BIGINT + {{ rows.first_place }} AS place,
        CAST(floor((1 + sqrt(1 + 8 * place)) / 2) AS BIGINT) AS later,
        count
    FROM counts
)
SELECT CAST(place - later * (later - 1) {{ div }} 2 AS INTEGER) AS prefix, later::INTEGER AS item, count
FROM decoded
