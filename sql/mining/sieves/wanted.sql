{# Reads counted sets with their keys. One output row is one that is among the wanted itemsets. #}
SELECT * {{ exclude }} (key)
FROM {{ sets | ident }}
WHERE key IN (SELECT key FROM {{ wanted | ident }})
