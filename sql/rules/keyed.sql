{# Reads itemsets. One output row is an itemset with a key: the XOR of one hash per item.
   A subset's key then follows from its superset's, and joins compare one integer, not two lists. #}
SELECT
    {{ list_transform }}(itemset, {{ lambda("item") }} {{ item_key(salt, "group_id", "item") }}) AS item_keys,
    {{ list_bit_xor("item_keys") }} AS key,
    group_id,
    baskets,
    itemset,
    size,
    count
FROM {{ itemsets | ident }}
WHERE count > 0
