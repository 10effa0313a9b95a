{# Reads rules, and their parts with the counts on both sides. One output row is a rule's cells. #}
{% from "apply/change/macros.sql" import join_parts %}
SELECT
    rules.group_id, antecedent, consequent,
    wholes.baskets AS N, wholes.count AS a, antecedents.count AS nX, consequents.count AS nY,
    wholes.baseline_baskets AS N0, wholes.baseline_count AS a0,
    antecedents.baseline_count AS nX0, consequents.baseline_count AS nY0,
    a0 AS baseline_count,
    a0::DOUBLE / N0 AS baseline_support,
    a0::DOUBLE / nullif(nX0, 0) AS baseline_confidence,
    N0::DOUBLE * a0 / nullif(nX0::DOUBLE * nY0, 0) AS baseline_lift
FROM {{ rules | ident }} AS rules
{{ join_parts(sets) }}
