{# Reads itemsets. One output row is one of a single item or of two. #}
SELECT segment, baskets, itemset, count FROM {{ itemsets | ident }} WHERE size <= 2
