{# Reads (basket, item) rows. One output row is a basket's id, and the last may be NULL. Stored in order, they
   give one sample for one seed, whatever the thread count or the order of the source. #}
SELECT basket FROM {{ rows | ident }} GROUP BY basket ORDER BY basket NULLS LAST
