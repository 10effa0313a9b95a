{# Reads (basket, item) rows. One output row is the item of one of the first that have a basket. #}
SELECT item FROM {{ rows | ident }} WHERE basket IS NOT NULL LIMIT {{ most }}
