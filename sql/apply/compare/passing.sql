{# Reads the rules of both sides. One output row is a rule that passes on either. #}
SELECT DISTINCT abs(group_id) AS group_id, antecedent, consequent FROM {{ rules | ident }}
