{# Reads rules. One output row is an itemset's best rule, if it has the evidence that its size needs. #}
{% set size %}{{ len }}(antecedent) + {{ len }}(consequent){% endset %}
SELECT * {{ exclude }} (place)
FROM (
    SELECT *, row_number() OVER (
        PARTITION BY group_id, {{ items_on(["antecedent", "consequent"]) }} ORDER BY {{ ordered_by(order) }}
    ) AS place
    FROM {{ rules | ident }}
    WHERE evidence >= {{ element(least_evidence | literal, size ~ " - 1") }}
)
WHERE place = 1
