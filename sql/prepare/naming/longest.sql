{# Reads lists of items. The one output row is the length of the longest. #}
SELECT coalesce(max(len(items)), 0) FROM {{ table | ident }}
