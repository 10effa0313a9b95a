{# One output row is an item of some list in a column. #}
SELECT DISTINCT unnest({{ column }}) AS item FROM {{ table | ident }}
