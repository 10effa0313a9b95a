{# Reads scored rules. One output row is a rule that chance is unlikely to explain. #}
SELECT *, antecedent || consequent AS items
FROM {{ scored | ident }}
WHERE count >= {{ least_count }} AND evidence >= {{ least_evidence | literal }}
