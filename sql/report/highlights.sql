{# Reads the scored rules that were picked. One output row is one of them, the best first. #}
SELECT
    group_id, antecedent, consequent, count, confidence, usual, lift,
    {% for name in further %}
    {{ name if name in measures else "NULL" }}{{ "," if not loop.last }}
    {% endfor %}
FROM {{ picked | ident }}
ORDER BY {{ ordered_by(order) }}, group_id
