{# Reads the rows that a draw has fetched. One output row is a group, with the `bound` below which its sample's
   lots lie. If the draw fell short, the group is not `settled`, and the bound is one to try next. #}
{% from "estimates/macros.sql" import bits_of %}
{% set group = keys | map("ident") | join(", ") ~ ", " if keys else "" %}
WITH placed AS (
    SELECT *, row_number() OVER ({{ "PARTITION BY " ~ group[:-2] if keys }} ORDER BY lot) AS place
    FROM (
        SELECT DISTINCT {{ group }}{{ shift_right(bits_of("basket", seed), 11) }} AS lot
        FROM {{ rows | ident }}
        WHERE basket IS NOT NULL
    )
),
fetched AS (
    SELECT {{ group }}count(*) AS seen, max(CASE WHEN place = {{ (size.baskets or -1) + 1 }} THEN lot END) AS next_lot
    FROM placed
    GROUP BY ALL
    HAVING count(*) > 0
),
reached AS (
    SELECT
        source.*,
        CAST(coalesce(next_lot, {{ "group_keys.bound, " if groups }}{{ bound }}) AS BIGINT) AS reach,
        least(seen, {{ size.baskets or "seen" }}) AS drawn
    FROM fetched AS source
    {{ join_on(groups, keys, "source") | indent(4) }}
),
judged AS (
    SELECT *, {{ "next_lot IS NOT NULL OR reach = " ~ lots if size.baskets else "TRUE" }} AS settled FROM reached
)
SELECT
    {{ group }}settled,
    CAST(round(CAST(drawn AS DOUBLE) * {{ lots }} / reach) AS BIGINT) AS baskets,
    CASE WHEN settled THEN drawn ELSE least({{ size.baskets or 0 }}, baskets) END AS sample_baskets,
    CASE
        WHEN settled THEN reach
        ELSE CAST(least({{ lots }}, CAST(reach AS DOUBLE) * {{ surplus * (size.baskets or 0) }} / seen) AS BIGINT)
    END AS bound
FROM judged
