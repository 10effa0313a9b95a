{# One output row is one of the records that a JSON document lists under its only key. #}
SELECT unnest({{ column.name | ident }}, max_depth := 2) FROM {{ table | ident }}
