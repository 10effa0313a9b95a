{# Reads keyed itemsets. The one output row, if any, is an itemset and an item without which it is absent. #}
SELECT itemset, item
FROM (
    SELECT itemset, unnest(itemset) AS item, xor(key, unnest(item_keys)) AS subset_key
    FROM {{ keyed | ident }}
    WHERE size > 1
) AS subsets
ANTI JOIN {{ keyed | ident }} AS present ON present.key = subset_key
ORDER BY len(itemset), itemset, item
LIMIT 1
