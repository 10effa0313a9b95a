{# Reads keyed itemsets. One output row is one that may be split into rules, as a rule with an empty
   consequent, and the keys of the items that may move there. #}
{% from "macros.sql" import holds, item_key, named %}
{% from "rules/keys.sql" import empty_key %}
SELECT
    key AS antecedent_key,
    {{ empty_key }} AS consequent_key,
    count,
    {% if antecedent or consequent %}
    {{ list_transform }}(
        {{ list_filter }}(itemset, {{ lambda("item") }}
            NOT array_contains({{ named(antecedent, item_type) }}, item)
            {% if consequent %}
            AND array_contains({{ named(consequent, item_type) }}, item)
            {% endif %}
        ),
        {{ lambda("item") }} {{ item_key(salt, "segment", "item") }}
    ) AS movable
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
