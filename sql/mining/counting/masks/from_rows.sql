{# Reads (basket, item) rows, when at most 64 items can be frequent.
   One output row is a distinct basket, as one bit per item, and how often it occurs. #}
WITH baskets AS (
    SELECT bit_or(items.bit) AS mask
    FROM {{ rows | ident }} AS source
    JOIN (SELECT item, {{ bit("id") }} AS bit FROM {{ items | ident }}) AS items
        ON items.item = source.item
    GROUP BY source.basket
    HAVING source.basket IS NOT NULL
)
SELECT 0 AS prefix, mask, count(*) AS weight
FROM baskets
GROUP BY mask
