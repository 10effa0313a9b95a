{# Reads results. The one output row: N, the least count, and whether each group's rows agree on N. #}
SELECT coalesce(sum(most), 0), coalesce(min(min_count), 1), coalesce(bool_and(most = fewest), TRUE)
FROM (
    SELECT max(baskets) AS most, min(baskets) AS fewest, min(count) AS min_count
    FROM {{ results | ident }}
    GROUP BY group_id
)
