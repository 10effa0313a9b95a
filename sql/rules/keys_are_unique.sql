{# Every key that a rule looks up is some itemset's, so unique keys make each lookup exact.
   The key 0 belongs to the empty set. #}
SELECT count(DISTINCT nullif(key, 0)) = count(*), coalesce(sum(size), 0), coalesce(max(size), 0)
FROM {{ keyed | ident }}
