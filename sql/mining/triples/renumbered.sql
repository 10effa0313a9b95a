{# Reads the pairs that frequent triples need. One output row is one of them with a new bit. They are
   far fewer than the frequent pairs, so more heads can now have masks. #}
SELECT id, prefix, item, count, {{ mask_bit("slot") }} AS bit
FROM (SELECT *, row_number() OVER (PARTITION BY prefix ORDER BY item) - 1 AS slot FROM {{ partners | ident }})
