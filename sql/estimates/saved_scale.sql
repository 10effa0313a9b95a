{# Reads estimates. One output row is a group, with what scale.sql gave it. #}
SELECT group_id, max(baskets) AS baskets, max(sample_baskets) AS sample_baskets,
    max(miss_probability) AS miss_probability
FROM {{ results | ident }}
GROUP BY group_id
