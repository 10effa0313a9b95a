{# Reads the exact result and a sampled one. One output row is an itemset that this run missed. #}
SELECT {{ run }} AS run, itemset, size, count, rank, frequent
FROM {{ truth | ident }}
ANTI JOIN {{ found | ident }} USING (itemset)
