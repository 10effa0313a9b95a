{# Reads itemsets with their true counts. One output row is one that is frequent. #}
SELECT *
FROM {{ itemsets | ident }}
WHERE {{ reaches("count", "baskets", thresholds) }}
