{# One output row is the id of a basket in the sample. Each is drawn independently of the others. #}
SELECT basket
FROM {{ basket_ids | ident }} TABLESAMPLE bernoulli({{ "%.12f" | format(100 * share) }} PERCENT) REPEATABLE ({{ seed }})
WHERE basket IS NOT NULL
