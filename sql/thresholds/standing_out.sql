{# Reads tables of rules. One output row is an itemset's best rule, if it has the evidence that its size needs. #}
WITH strong AS (
    {% for table in tables %}
    SELECT *
    FROM {{ table | ident }}
    WHERE evidence >= {{ element(least_evidence | literal, len ~ "(antecedent) + " ~ len ~ "(consequent) - 1") }}
    {{ "UNION ALL" if not loop.last }}
    {% endfor %}
)
SELECT * {{ exclude }} (place)
FROM (
    SELECT *, row_number() OVER (
        PARTITION BY group_id, {{ items_on(["antecedent", "consequent"]) }} ORDER BY {{ ordered_by(order) }}
    ) AS place
    FROM strong
)
WHERE place = 1
