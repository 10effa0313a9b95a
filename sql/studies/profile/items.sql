{# Reads the distinct items and the sample. One output row is an item with its count: its rows,
   less the share of them that the sample shows to be repeats. Ids run from the rarest up. #}
WITH sampled AS (
    SELECT item, count(*) AS baskets, sum(row_count) AS row_count
    FROM {{ sample | ident }}
    GROUP BY item
),
counted AS (
    SELECT
        whole.item,
        coalesce(sampled.baskets, 0) AS in_sample,
        least(
            coalesce(whole.row_count * sampled.baskets // sampled.row_count, whole.row_count),
            {{ basket_count }}
        )::BIGINT AS count
    FROM {{ item_rows | ident }} AS whole
    LEFT JOIN sampled ON sampled.item = whole.item
    WHERE whole.row_count >= {{ least_rows }}
)
SELECT CAST(row_number() OVER (ORDER BY count, item) AS INTEGER) AS id, item, count, in_sample
FROM counted
