{# One output row is a (basket, item) row of a basket whose lot is below a `share` of all lots, or else is not. #}
{% from "estimates/macros.sql" import bits_of %}
SELECT *
FROM {{ rows | ident }}
WHERE basket IS NOT NULL
    AND {{ "NOT " if others }}{{ top_53_bits_below(bits_of("basket", seed), (share * 2 ** 53) | int) }}
