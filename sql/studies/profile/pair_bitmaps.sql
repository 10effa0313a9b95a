{# Reads the frequent pairs. One output row is one that a candidate needs, with a bit for each of
   its head's baskets. Rungs that share a pair build its bitmap once. #}
WITH wanted AS (
    SELECT rowid AS id, family::INTEGER AS head, item
    FROM {{ frequent | ident }}
    WHERE rowid IN (SELECT unnest([prefix, sibling]) FROM {{ candidates | ident }})
),
bitmaps AS (
    SELECT head, item, bitstring_agg(position, 0, {{ width - 1 }}) AS bits
    FROM {{ occurrences | ident }}
    SEMI JOIN wanted USING (head, item)
    GROUP BY head, item
)
SELECT wanted.id, bitmaps.bits FROM wanted JOIN bitmaps USING (head, item)
