{# Reads the exact result. One output row is an itemset that a sample could miss, with its rank by
   count among those of its size. Equal counts share a rank. #}
SELECT
    itemset,
    size,
    count,
    rank() OVER (PARTITION BY size ORDER BY count DESC) AS rank,
    count(*) OVER (PARTITION BY size) AS frequent
FROM {{ itemsets | ident }}
WHERE size >= {{ shortest }}
