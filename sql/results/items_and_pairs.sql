{# Reads itemsets. One output row is one of a single item or of two. #}
SELECT group_id, baskets, itemset, count FROM {{ itemsets | ident }} WHERE size <= 2
