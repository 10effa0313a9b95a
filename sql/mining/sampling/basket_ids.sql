{# Reads (basket, item) rows. One output row is a basket's id. Stored in order, they give one sample
   for one seed, whatever the thread count or the order of the source. #}
SELECT DISTINCT basket FROM {{ rows | ident }} WHERE basket IS NOT NULL ORDER BY basket
