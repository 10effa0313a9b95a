{# One output row is a rule that chance is unlikely to explain, with its row id and its items as text. Its sides
   attract each other or, if that is asked, `repel`. #}
SELECT
    rowid AS rule_id,
    * REPLACE (CAST(antecedent AS VARCHAR[]) AS antecedent, CAST(consequent AS VARCHAR[]) AS consequent),
    CAST(antecedent || consequent AS VARCHAR[]) AS items
FROM {{ rules | ident }}
{% if repel %}
WHERE -evidence >= {{ least_evidence | literal }}
{% else %}
WHERE count >= {{ least_count }} AND evidence >= {{ least_evidence | literal }}
{% endif %}
ORDER BY group_id
