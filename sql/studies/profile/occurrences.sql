{# Reads the sampled baskets. One output row is a drawn head and a later item in one of its first
   baskets. Each head numbers those baskets from 0: they are the bits of its bitmaps. #}
WITH held AS (
    SELECT
        head,
        number,
        place,
        CAST(row_number() OVER (PARTITION BY head ORDER BY number) - 1 AS INTEGER) AS position
    FROM (
        SELECT number, unnest(items) AS head, generate_subscripts(items, 1) AS place
        FROM {{ baskets | ident }}
    )
    WHERE head IN (SELECT head FROM {{ heads | ident }} WHERE drawn)
    QUALIFY position < {{ budget.head_baskets }}
)
SELECT held.head, held.position, unnest(baskets.items[held.place + 1:]) AS item
FROM held
JOIN {{ baskets | ident }} AS baskets USING (number)
