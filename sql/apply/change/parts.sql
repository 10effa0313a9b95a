{# Reads rules. One output row is a set whose count some rule needs: one of its sides, or both together. #}
SELECT DISTINCT group_id, itemset
FROM (
    {% set both = items_on(["antecedent", "consequent"]) %}
    SELECT group_id, {{ unnest }}({{ list_of("antecedent, consequent, " ~ both) }}) AS itemset
    FROM {{ rules | ident }}
)
WHERE {{ len }}(itemset) > 0
