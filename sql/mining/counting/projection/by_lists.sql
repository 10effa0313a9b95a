{# Part of cut_down.sql. Reads baskets as lists of ids. One output row is a head with a basket of its own
   that may hold enough of its partners. Heads that `word_heads` serves are left out. #}
{% set item_bits %}{{ list_transform }}(items, {{ lambda("item") }} {{ bit("item & 63") }}){% endset %}
SELECT heads.prefix, bitset, items
FROM (
    SELECT {{ unnest }}(items) AS head, items, signature
    FROM (SELECT items, {{ once(list_bit_or(item_bits)) }} AS signature FROM {{ baskets | ident }})
) AS baskets
JOIN (
    SELECT * FROM {{ filters | ident }}
    {% if word_heads %}
    ANTI JOIN {{ word_heads | ident }} USING (prefix)
    {% endif %}
) AS heads ON heads.prefix = baskets.head
WHERE bit_count(baskets.signature & heads.signature) >= least_bits
