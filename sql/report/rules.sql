{# Reads the rules in the page. One output row is one of them, the best first. #}
SELECT group_id, antecedent, consequent, {{ measures | map("ident") | join(", ") }}
FROM {{ shown | ident }}
ORDER BY place
