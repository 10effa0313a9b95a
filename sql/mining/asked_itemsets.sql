{# Reads mined itemsets. One output row is one that was asked for, with its support. Without an
   `item_type`, the items that the request names are left for later. #}
SELECT group_id, itemset, size, count, count::DOUBLE / baskets AS support
FROM {{ itemsets | ident }}
WHERE size >= {{ request.min_length }}
{% if item_type and request.contains %} AND {{ holds("itemset", request.contains, item_type) }}{% endif %}
