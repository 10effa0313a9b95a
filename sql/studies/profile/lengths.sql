{# Reads the sample. The one output row describes its baskets' lengths and its repeated rows. #}
WITH baskets AS (
    SELECT count(item) AS length, sum(row_count - 1) FILTER (item IS NOT NULL) AS repeats
    FROM {{ sample | ident }}
    GROUP BY basket
)
SELECT
    count(*) AS baskets,
    coalesce(sum(length) / count(*), 0) AS mean,
    coalesce(quantile_disc(length, 0.5), 0) AS median,
    coalesce(quantile_disc(length, 0.99), 0) AS percentile_99,
    coalesce(max(length), 0) AS longest,
    count(*) FILTER (length = 0) AS empty,
    count(*) FILTER (length = 1) AS single,
    coalesce(sum(repeats), 0) AS repeats
FROM baskets
