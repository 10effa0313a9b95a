{# Reads items and pairs. One output row is one of a group's commonest items. #}
SELECT itemset[1] AS item, count, count / baskets AS support
FROM {{ sets | ident }}
WHERE group_id = {{ group_id }} AND len(itemset) = 1
ORDER BY count DESC, item
LIMIT {{ most }}
