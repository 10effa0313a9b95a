{# Reads (basket, item) rows. One output row is one of a basket whose lot passes the `test` against its group's
   bound, or else against `bound`. Rows with no basket stay, to be reported like any others. #}
{% from "estimates/macros.sql" import join_on_keys %}
SELECT source.*
FROM {{ rows | ident }} AS source
{{ join_on_keys(groups, keys) -}}
WHERE {{ lot("source.basket", seed) }} {{ test }} {{ "coalesce(known.bound, " ~ bound ~ ")" if groups else bound }}
    OR source.basket IS NULL
