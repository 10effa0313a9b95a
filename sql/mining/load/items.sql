{# Reads the distinct items. One output row is an item that may be frequent, with its id.
   Ids run from the rarest to the commonest, so a set's first item is its rarest: its head. #}
SELECT CAST(row_number() OVER (ORDER BY row_count, item) - 1 AS INTEGER) AS id, item
FROM {{ item_rows | ident }}
WHERE row_count >= {{ least_rows }}
