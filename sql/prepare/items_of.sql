{# One output row is an item of some list in a column. #}
SELECT DISTINCT item FROM (SELECT {{ unnest }}({{ column }}) AS item FROM {{ table | ident }})
