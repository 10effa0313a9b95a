{# Reads (basket, item) rows. The one output row is how many have no basket. #}
SELECT count(*) FROM {{ rows | ident }} WHERE basket IS NULL
