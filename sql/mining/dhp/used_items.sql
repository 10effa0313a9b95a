{# Reads candidate pairs. One output row is an item in any of them; all others are the filter F. #}
SELECT DISTINCT item
FROM (SELECT {{ unnest }}({{ list_of("prefix, item") }}) AS item FROM {{ candidates | ident }})
