{# Reads items and pairs. One output row is an item of one of some `groups`, with its place from 1 for the commonest. #}
SELECT
    group_id, baskets, itemset[1] AS item, count,
    row_number() OVER (PARTITION BY group_id ORDER BY count DESC, itemset) AS place,
    count(*) OVER (PARTITION BY group_id) AS items
FROM {{ sets | ident }}
WHERE len(itemset) = 1 AND group_id IN (SELECT unnest({{ groups | literal }}::INTEGER[]))
