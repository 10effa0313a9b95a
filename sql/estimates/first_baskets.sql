{# The one output row counts the baskets among the first rows, and those rows. #}
SELECT count(DISTINCT basket), count(*) FROM (SELECT basket FROM {{ rows | ident }} LIMIT {{ most }})
