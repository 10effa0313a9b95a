{# Reads baskets as lists of ids. One output row is a head, the partners that some of its baskets
   hold, and how many baskets those are. With more items than `width` the test lets a few
   other items through, which the counters ignore. #}
{% from "macros.sql" import once %}
{% set bit = "1::UBIGINT << (item & 63)::UBIGINT" %}
WITH heads AS (
    SELECT
        prefix,
        bitstring_agg(item & {{ width - 1 }}, 0, {{ width - 1 }}) AS is_partner,
        bit_or({{ bit }}) AS signature,
        -- Partners that share a bit of the signature show in it as one.
        CASE WHEN bit_count(signature) = count(*) THEN {{ least_partners }} ELSE 1 END AS least_bits
    FROM {{ partners | ident }}
    GROUP BY prefix
),
signed AS (
    SELECT items, {{ once("list_bit_or(list_transform(items, lambda item: %s))" % bit) }} AS signature
    FROM {{ baskets | ident }}
),
projected AS (
    SELECT
        heads.prefix,
        list_filter(items, lambda item: get_bit(is_partner, item & {{ width - 1 }}) = 1) AS items
    FROM (SELECT unnest(items) AS head, items, signature FROM signed) AS baskets
    JOIN heads ON heads.prefix = baskets.head
    WHERE bit_count(baskets.signature & heads.signature) >= least_bits
)
SELECT prefix, items, count(*) AS weight
FROM projected
GROUP BY prefix, items
-- As a plain condition this would move into the join, and the lists would be filtered twice.
HAVING min(len(items)) >= {{ least_partners }}
