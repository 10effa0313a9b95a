{# Reads the masks of the level before. One output row is a prefix, a combination of the items
   that may extend it, and how many of its baskets hold just that combination. #}
WITH prefixes AS (
    SELECT prefix, parent, prefix_bit, bit_or(bit) AS extensions
    FROM {{ candidates | ident }}
    GROUP BY prefix, parent, prefix_bit
)
SELECT prefixes.prefix, masks.mask & extensions AS mask, sum(weight)::BIGINT AS weight
FROM {{ plan.table | ident }} AS masks
JOIN prefixes ON prefixes.parent = masks.prefix
WHERE masks.mask & prefix_bit <> 0 AND masks.mask & extensions <> 0
GROUP BY ALL
