{# Reads candidate pairs. One output row is an item in any of them; all others are the filter F. #}
SELECT DISTINCT unnest([prefix, item]) AS item
FROM {{ candidates | ident }}
