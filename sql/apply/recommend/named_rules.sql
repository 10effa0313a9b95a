{# Reads rules that hold ids. One output row is one of them with its items under their names. #}
{% from "prepare/macros.sql" import written %}
{% set id = written("item", item_type) %}
WITH lookup AS (
    SELECT map(list(item), list(coalesce(name, {{ id }}))) AS name_of
    FROM {{ items | ident }}
    LEFT JOIN {{ names | ident }} ON id = {{ id }}
)
SELECT rules.* REPLACE (
    list_sort(list_transform(antecedent, lambda one: name_of[one])) AS antecedent,
    list_sort(list_transform(consequent, lambda one: name_of[one])) AS consequent
)
FROM {{ rules | ident }} AS rules, lookup
