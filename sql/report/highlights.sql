{# Reads the scored rules that were picked. One output row is one of them, the best first. #}
SELECT group_id, antecedent, consequent, count, confidence, usual, lift,
    {{ "antecedent_value + consequent_value" if valued else "NULL" }} AS value
FROM {{ picked | ident }}
ORDER BY {{ ordered_by(order) }}, group_id
