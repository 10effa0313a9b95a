{# Reads baskets as lists of ids. One output row is a head, the partners that some of its baskets
   hold, and how many baskets those are. With more items than `width` the test lets a few
   other items through, which the counters ignore. #}
WITH heads AS (
    SELECT prefix, bitstring_agg(item & {{ width - 1 }}, 0, {{ width - 1 }}) AS is_partner
    FROM {{ partners | ident }}
    GROUP BY prefix
),
projected AS (
    SELECT
        heads.prefix,
        list_filter(items, lambda item: get_bit(is_partner, item & {{ width - 1 }}) = 1) AS items
    FROM (SELECT unnest(items) AS head, items FROM {{ baskets | ident }}) AS baskets
    JOIN heads ON heads.prefix = baskets.head
)
SELECT prefix, items, count(*) AS weight
FROM projected
WHERE len(items) >= {{ least_partners }}
GROUP BY prefix, items
