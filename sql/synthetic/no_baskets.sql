{# The columns of a table of generated baskets, with no rows yet. #}
SELECT CAST(NULL AS BIGINT) AS basket, CAST(NULL AS INTEGER) AS item
WHERE FALSE
