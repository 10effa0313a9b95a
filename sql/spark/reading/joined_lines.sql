{# Reads lines. One output row is a record: a line, with those that continue a quoted cell of it. #}
WITH counted AS (
    SELECT *, coalesce(sum(length(content) - length(replace(content, '"', ''))) OVER lines_above, 0) % 2 = 0 AS starts
    FROM {{ lines | ident }}
    WINDOW lines_above AS (PARTITION BY fimsql_file ORDER BY block, place
        ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
),
numbered AS (
    SELECT *, count_if(starts) OVER (PARTITION BY fimsql_file ORDER BY block, place) AS record FROM counted
)
SELECT fimsql_file, min(place) AS place,
    array_join(sort_array(array_agg(struct(block, place, content))).content, chr(10)) AS content
FROM numbered
GROUP BY fimsql_file, record
