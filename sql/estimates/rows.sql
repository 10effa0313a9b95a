{# Reads (basket, item) rows. One output row is one of a basket whose lot is below its group's bound, or else
   below `bound`; or up to `beyond` more. Rows with no basket stay, to be reported like any others. #}
{% from "estimates/macros.sql" import bits_of %}
{% set bits = bits_of("source.basket", seed) %}
SELECT source.*
FROM {{ rows | ident }} AS source
{{ join_on(groups, keys, "source") -}}
WHERE source.basket IS NULL
{% if groups %}
    OR {{ shift_right(bits, 11) }} < coalesce(group_keys.bound, {{ bound }}) + {{ beyond }}
{% else %}
    OR {{ top_53_bits_below(bits, bound + beyond) }}
{% endif %}
