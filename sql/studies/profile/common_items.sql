{# Reads the counted items. One output row is one of the commonest that reach `least_count`,
   with how many do in all. #}
SELECT item::VARCHAR AS name, count(*) OVER () AS how_many
FROM {{ items | ident }}
WHERE count >= {{ least_count }}
ORDER BY id DESC
LIMIT 3
