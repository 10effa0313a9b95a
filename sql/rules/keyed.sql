{# Reads itemsets. One output row is an itemset with a key: the XOR of one hash per item.
   A subset's key then follows from its superset's, and joins compare one integer, not two lists. #}
{% from "macros.sql" import item_key %}
SELECT
    {{ list_transform }}(itemset, {{ lambda("item") }} {{ item_key(salt, "segment", "item") }}) AS item_keys,
    {{ list_bit_xor("item_keys") }} AS key,
    segment,
    baskets,
    itemset,
    size,
    count
FROM {{ itemsets | ident }}
