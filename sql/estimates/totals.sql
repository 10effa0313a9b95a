{# Reads a scale. The one output row: N, the N of the smallest group, the sample's size and its risk. #}
SELECT coalesce(sum(baskets), 0), coalesce(min(baskets), 0), coalesce(sum(sample_baskets), 0),
    coalesce(max(miss_probability), 0)
FROM {{ scale | ident }}
