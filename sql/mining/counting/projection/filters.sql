{# Reads partners. One output row is a head, with two tests for them. With more items than `width`
   the bitset lets a few others through, which the plans ignore. #}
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
)
SELECT
    prefix,
    bitset,
    signature,
    -- Partners that share a bit of the signature show in it as one.
    CASE WHEN bit_count(signature) = partners THEN {{ least_partners }} ELSE 1 END AS least_bits
FROM signatures
JOIN bitsets ON owner = prefix
