{# Reads rules as keys. One output row pairs a rule whose antecedent has `size` items with one
   that has an item fewer. The rules are those of the result, and those that longer ones need. #}
WITH needed AS (
    SELECT antecedent_key, consequent_key FROM {{ counts | ident }}
    {% if longer %}
    UNION
    SELECT shorter_key, consequent_key FROM {{ longer | ident }}
    {% endif %}
)
SELECT antecedent_key, consequent_key, {{ xor("antecedent_key", "item_key") }} AS shorter_key
FROM (
    SELECT antecedent_key, consequent_key, {{ unnest }}(item_keys) AS item_key
    FROM needed
    JOIN {{ keyed | ident }} AS antecedents ON antecedents.key = antecedent_key
    WHERE antecedents.size = {{ size }}
)
