{# Reads partners. One output row is an item that is any head's partner, with the place of its bit,
   from 0 for the commonest in its group. #}
SELECT id AS item, row_number() OVER (PARTITION BY group_id ORDER BY rank) - 1 AS place
FROM {{ items | ident }}
WHERE id IN (SELECT item FROM {{ partners | ident }})
