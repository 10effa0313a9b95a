{# Reads the splits that have one item fewer in the consequent. One output row is an
   itemset split into a confident rule. Moving an item to the consequent never raises the
   confidence, so only confident splits are taken further. #}
{% from "rules/keys.sql" import key_with, key_without %}
WITH moved AS (
    SELECT *, {{ unnest ~ "(movable) AS item_key" if last else unnest_with_position("movable", "item_key") }}
    FROM {{ shorter | ident }}
)
SELECT
    antecedents.key AS antecedent_key,
    {{ key_with("consequent_key", "item_key") }} AS consequent_key,
    {% if not last %}
    {{ rest_of("movable") }} AS movable,
    {% endif %}
    moved.count,
    antecedents.count AS antecedent_count
FROM moved
JOIN {{ keyed | ident }} AS antecedents ON antecedents.key = {{ key_without("antecedent_key", "item_key") }}
WHERE moved.count::DOUBLE / antecedents.count >= {{ rules.min_confidence | literal }}
