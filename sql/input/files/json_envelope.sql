{# One output row is one of the records that a JSON document lists under one key. #}
SELECT unnest({{ column.name | ident }}, max_depth := 2), fimsql_file FROM {{ table | ident }}
