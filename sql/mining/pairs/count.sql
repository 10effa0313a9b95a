{# Reads baskets as lists of ids. One output row is a frequent pair whose later item has an id
   from `first` up to but not including `last`. Pairs are grouped by their place in a triangle,
   which is one small integer. #}
{% set first_key = first * (first - 1) // 2 %}
{% set keys = last * (last - 1) // 2 - first_key %}
WITH by_later_item AS (
    SELECT later, CAST(later::BIGINT * (later - 1) // 2 - {{ first_key }} AS {{ key_type }}) AS row_start, items
    FROM (SELECT unnest(items) AS later, items FROM {{ baskets | ident }})
    WHERE later >= {{ first }} AND later < {{ last }}
),
counts AS (
    -- The remainder changes no key. It proves their range, so that they can index an array.
    SELECT (row_start + head) % {{ keys }} AS key, count(*) AS count
    FROM (SELECT later, row_start, unnest(items) AS head FROM by_later_item)
    WHERE head < later
    GROUP BY key
    HAVING count(*) >= {{ min_count }}
),
decoded AS (
    SELECT
        key::BIGINT + {{ first_key }} AS place,
        CAST(floor((1 + sqrt(1 + 8 * place)) / 2) AS BIGINT) AS later,
        count
    FROM counts
)
SELECT CAST(place - later * (later - 1) // 2 AS INTEGER) AS head, later::INTEGER AS item, count
FROM decoded
