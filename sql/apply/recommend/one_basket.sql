{# One output row is an item that the user named, as a (basket, item) row. #}
SELECT 1 AS basket, unnest({{ items | literal }}) AS item
