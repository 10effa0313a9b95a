{# Reads rules. One output row is one of them, or one with an antecedent item fewer. #}
{% from "apply/change/macros.sql" import without %}
SELECT group_id, antecedent, consequent FROM {{ rules | ident }}
UNION
SELECT group_id, {{ without("antecedent", "item") }}, consequent
FROM (SELECT *, {{ unnest }}(antecedent) AS item FROM {{ rules | ident }} WHERE {{ len }}(antecedent) > 1)
