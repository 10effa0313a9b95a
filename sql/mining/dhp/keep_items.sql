{# Reads baskets as lists of ids. One output row is a basket with only the `kept` items, if it
   still has at least two. #}
WITH members AS (
    SELECT 0 AS owner, item AS position FROM {{ kept | ident }}
),
kept AS (
    {{ fragment("mining/bitsets.sql") | indent(4) }}
),
filtered AS (
    SELECT {{ list_filter }}(items, {{ lambda("item") }} {{ has_bit("bitset", "item") }}) AS items
    FROM {{ baskets | ident }}
    CROSS JOIN kept
)
SELECT items FROM filtered WHERE {{ len }}(items) >= 2
