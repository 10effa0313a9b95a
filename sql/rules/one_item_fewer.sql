{# Reads rules as keys. One output row is a rule of several antecedent items, with the best confidence
   that they have without one of them. Against that one its evidence is least. #}
{% from "rules/keys.sql" import key_with, key_without %}
WITH shortened AS (
    SELECT antecedent_key, consequent_key, {{ key_without("antecedent_key", "item_key") }} AS shorter_key
    FROM (
        SELECT antecedent_key, consequent_key, {{ unnest }}(item_keys) AS item_key
        FROM {{ counts | ident }}
        JOIN {{ keyed | ident }} AS antecedents ON antecedents.key = antecedent_key
        WHERE antecedents.size > 1
    )
)
SELECT antecedent_key, consequent_key, max(wholes.count::DOUBLE / antecedents.count) AS confidence
FROM shortened
JOIN {{ keyed | ident }} AS wholes ON wholes.key = {{ key_with("shorter_key", "consequent_key") }}
JOIN {{ keyed | ident }} AS antecedents ON antecedents.key = shorter_key
GROUP BY antecedent_key, consequent_key
