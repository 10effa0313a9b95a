{# One output row is a basket of one `batch`, with a number. In a transaction row ids do not start at 0. #}
SELECT (rowid // {{ batches }} % {{ matching.baskets.rows + 1 }})::INTEGER AS number, *
FROM {{ matching.baskets | ident }}
WHERE rowid % {{ batches }} = {{ batch }}
