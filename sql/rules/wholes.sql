{# Reads keyed itemsets. One output row is one that may be split into rules, as a rule with an empty
   consequent, and the keys of the items that may move there. #}
{% from "macros.sql" import holds, item_key, named %}
SELECT
    key AS antecedent_key,
    0::UBIGINT AS consequent_key,
    count,
    {% if antecedent or consequent %}
    [
        {{ item_key(salt, "segment", "item") }}
        FOR item IN itemset
        IF NOT list_contains({{ named(antecedent, item_type) }}, item)
        {% if consequent %}
            AND list_contains({{ named(consequent, item_type) }}, item)
        {% endif %}
    ] AS movable
    {% else %}
    item_keys AS movable
    {% endif %}
FROM {{ keyed | ident }}
{% if only %}
SEMI JOIN {{ only | ident }} USING (segment, itemset)
{% endif %}
WHERE size >= {{ [min_length, 2] | max }}
{% if required %}
    AND {{ holds("itemset", required, item_type) }}
{% endif %}
{% if excluded %}
    AND NOT {{ holds("itemset", excluded, item_type, "OR") }}
{% endif %}
