{# One output row if a column holds a whole number of more than 38 digits, at any depth. #}
SELECT TRUE FROM {{ table | ident }} WHERE regexp_matches({{ column | ident }}::VARCHAR, '\d{39}') LIMIT 1
