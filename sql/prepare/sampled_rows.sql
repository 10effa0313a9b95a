{# One output row is a (basket, item) row of about one basket in `step`. #}
SELECT * FROM {{ rows | ident }} WHERE {{ bucket(hash ~ "(basket)", step) }} = 0 AND basket IS NOT NULL
