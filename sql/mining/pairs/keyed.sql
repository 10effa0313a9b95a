{# Part of a statement. Reads baskets as lists of ids. One output row is one pair in one basket, as
   its place in the triangle of all pairs, counted from the row of the id `first`. #}
SELECT row_start + head AS place
FROM (
    SELECT
        later,
        CAST(later::BIGINT * (later - 1) // 2 - {{ first * (first - 1) // 2 }} AS {{ key_type }}) AS row_start,
        unnest(items) AS head
    FROM (SELECT unnest(items) AS later, items FROM {{ baskets | ident }})
    WHERE later >= {{ first }} AND later < {{ last }}
)
WHERE head < later
