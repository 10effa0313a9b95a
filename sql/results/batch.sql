{# Reads numbered rows. One output row is one of so many `rows` from `start`, in order. #}
SELECT * EXCLUDE (fimsql_place)
FROM {{ table | ident }}
WHERE fimsql_place >= {{ start }} AND fimsql_place < {{ start + rows }}
ORDER BY fimsql_place
