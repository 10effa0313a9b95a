{# Part of a statement. Reads baskets as lists of ids. One output row is one pair in one basket, as
   its place within some `rows` of the triangle of all pairs. #}
{% set key = key_type(rows.places) %}
{% set row_start %}CAST(later::BIGINT * (later - 1) {{ div }} 2 - {{ rows.first_place }} AS {{ key }}){% endset %}
SELECT row_start + head::{{ key }} AS place
FROM (
    SELECT later, row_start, {{ unnest }}(items) AS head
    FROM (
        SELECT later, {{ once(row_start) }} AS row_start, items
        FROM (SELECT {{ unnest }}(items) AS later, items FROM {{ baskets | ident }})
        WHERE later >= {{ rows.first }} AND later < {{ rows.last }}
    )
)
WHERE head < later
