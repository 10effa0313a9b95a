{# Reads baskets as lists of ids. One output row is a length, and how many baskets have it. #}
SELECT {{ len }}(items) AS length, count(*) AS baskets
FROM {{ baskets | ident }}
GROUP BY length
