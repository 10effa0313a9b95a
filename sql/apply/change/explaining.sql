{# Reads rules that were tested. One output row is a clear change, with the cells of a rule that might explain it:
   one of the `shorter` with an antecedent item fewer, or the rule with none. #}
{% from "apply/change/macros.sql" import without %}
{% set own = "rule_id, direction, clear.a AS own_a, clear.nX AS own_nX, clear.a0 AS own_a0, clear.nX0 AS own_nX0" %}
WITH clear AS (
    SELECT {{ rowid }} AS rule_id, * FROM {{ tested | ident }} WHERE direction <> 0 AND {{ len }}(antecedent) > 0
)
SELECT {{ own }}, TRUE AS is_empty, nY AS a, N AS nX, nY0 AS a0, N0 AS nX0 FROM clear
UNION ALL
SELECT {{ own }}, FALSE, shorter.a, shorter.nX, shorter.a0, shorter.nX0
FROM (SELECT *, {{ unnest }}(antecedent) AS item FROM clear) AS clear
JOIN {{ shorter | ident }} AS shorter
    ON shorter.group_id = clear.group_id
    AND shorter.consequent = clear.consequent
    AND shorter.antecedent = {{ without("clear.antecedent", "item") }}
