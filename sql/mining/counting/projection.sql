{# Reads baskets as lists of ids. One output row is a head, the partners that some of its baskets
   hold, and how many baskets those are. With more items than `width` the test lets a few
   other items through, which the plans ignore. #}
{% set item_bits %}{{ list_transform }}(items, {{ lambda("item") }} {{ bit("item & 63") }}){% endset %}
WITH members AS (
    SELECT prefix AS owner, item & {{ width - 1 }} AS position FROM {{ partners | ident }}
),
bitsets AS (
    {{ fragment("mining/bitsets.sql") | indent(4) }}
),
signatures AS (
    SELECT prefix, bit_or({{ bit("item & 63") }}) AS signature, count(*) AS partners
    FROM {{ partners | ident }}
    GROUP BY prefix
),
heads AS (
    SELECT
        prefix,
        bitset,
        signature,
        -- Partners that share a bit of the signature show in it as one.
        CASE WHEN bit_count(signature) = partners THEN {{ least_partners }} ELSE 1 END AS least_bits
    FROM signatures
    JOIN bitsets ON owner = prefix
),
with_signature AS (
    SELECT items, {{ once(list_bit_or(item_bits)) }} AS signature
    FROM {{ baskets | ident }}
),
projected AS (
    SELECT
        heads.prefix,
        {{ list_filter }}(items, {{ lambda("item") }} {{ has_bit("bitset", "item & " ~ (width - 1)) }}) AS items
    FROM (SELECT {{ unnest }}(items) AS head, items, signature FROM with_signature) AS baskets
    JOIN heads ON heads.prefix = baskets.head
    WHERE bit_count(baskets.signature & heads.signature) >= least_bits
)
SELECT prefix, items, count(*) AS weight
FROM projected
GROUP BY prefix, items
-- As a plain condition this would move into the join, and the lists would be filtered twice.
HAVING min({{ len }}(items)) >= {{ least_partners }}
{% if by_head %}
-- A head's triples are then counted together, while their counters are in the cache.
ORDER BY prefix
{% endif %}
