{# Reads baskets as lists of ids. The one output row is how many pairs they hold in all. #}
SELECT coalesce(sum(len(items) * (len(items) - 1) // 2), 0) AS pairs
FROM {{ baskets | ident }}
