{# Reads estimated itemsets. One output row is one of them with its count in the sample. #}
SELECT
    group_id, sample_baskets AS baskets, itemset, size,
    CAST(round(CAST(count AS DOUBLE) * sets.sample_baskets / sets.baskets) AS BIGINT) AS count
FROM {{ itemsets | ident }} AS sets
