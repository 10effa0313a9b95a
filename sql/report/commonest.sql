{# Reads items and pairs. One output row is one of a segment's commonest items. #}
SELECT itemset[1] AS item, count, count / baskets AS support
FROM {{ sets | ident }}
WHERE segment = {{ segment }} AND len(itemset) = 1
ORDER BY count DESC, item
LIMIT {{ most }}
