{# Reads keyed itemsets. One output row is one that may be split into rules, as a rule with an empty
   consequent, and the keys of the items that may move there. Without an `item_type`, the items that
   the request names are left for later. #}
{% from "rules/keys.sql" import empty_key %}
SELECT
    key AS antecedent_key,
    {{ empty_key }} AS consequent_key,
    count,
    {% if item_type and (request.antecedent or request.consequent) %}
    {{ list_transform }}(
        {{ list_filter }}(itemset, {{ lambda("item") }}
            NOT {{ is_named("item", request.antecedent | selectattr("like", "undefined"), item_type) }}
            {% if request.consequent %}
            AND {{ is_named("item", request.consequent, item_type) }}
            {% endif %}
        ),
        {{ lambda("item") }} {{ item_key(keyed.salt, "group_id", "item") }}
    ) AS movable
    {% else %}
    item_keys AS movable
    {% endif %}
FROM {{ keyed.table | ident }}
{% if only %}
SEMI JOIN {{ only | ident }} USING (group_id, itemset)
{% endif %}
WHERE size >= {{ [request.min_length, 2] | max }}
{% if item_type %}
    AND {{ holds("itemset", request.contains + request.antecedent, item_type) }}
    AND NOT {{ holds("itemset", request.exclude, item_type, "OR") if request.exclude else "FALSE" }}
{% endif %}
