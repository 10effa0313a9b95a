{# Reads saved rules, and their parts as counted in other baskets. One output row is a rule's cells. #}
{% from "apply/change/macros.sql" import join_parts %}
{# Of an estimate, only the baskets that were looked at can be tested. #}
{% macro tested(count) -%}
CAST(round(({{ count }}){{ " * (sample_baskets::DOUBLE / rules.baskets)" if "sample_baskets" in columns }}) AS BIGINT)
{%- endmacro %}
{% set has_sides = "antecedent_count" in columns and "consequent_count" in columns %}
SELECT
    rules.group_id, antecedent, consequent,
    wholes.baskets AS N,
    wholes.count AS a,
    coalesce(antecedents.count, wholes.baskets) AS nX,
    consequents.count AS nY,
    {{ tested("rules.baskets") }} AS N0,
    {{ tested("rules.count") }} AS a0,
    {{ tested("antecedent_count" if has_sides else "rules.count / nullif(confidence, 0)") }} AS nX0,
    {{ tested("consequent_count" if has_sides else "rules.baskets * confidence / nullif(lift, 0)") }} AS nY0,
    rules.count AS baseline_count, support AS baseline_support,
    confidence AS baseline_confidence, lift AS baseline_lift
FROM {{ rules | ident }} AS rules
{{ join_parts(counted) }}
