{# Part of a statement. Reads baskets as lists of ids. One output row is one pair in one basket, as
   its place in the triangle of all pairs, counted from the row of the id `first`: one of `places`. #}
SELECT row_start + head::{{ key_type(places) }} AS place
FROM (
    SELECT later, row_start, {{ unnest }}(items) AS head
    FROM (
        SELECT
            later,
            {{ once("CAST(later::BIGINT * (later - 1) %s 2 - %d AS %s)" % (div, first * (first - 1) // 2, key_type(places))) }} AS row_start,
            items
        FROM (SELECT {{ unnest }}(items) AS later, items FROM {{ baskets | ident }})
        WHERE later >= {{ first }} AND later < {{ last }}
    )
)
WHERE head < later
