{# Reads itemsets or rules. One output row is one that has the items asked for. The items' type is
   not known, so they are compared as text. #}
{% macro as_text(list) %}CAST({{ list }} AS {{ list_type(TEXT) }}){% endmacro %}
{% macro only(list, items) -%}
{{ len }}({{ list_filter }}({{ list }}, {{ lambda("item") }} NOT {{ is_named("item", items, TEXT) }})) = 0
{%- endmacro %}
{% set items = as_text(joined("antecedent", "consequent") if rules else "itemset") %}
{% set conditions = [
    questions.contains and holds(items, questions.contains, TEXT),
    questions.exclude and "NOT " ~ holds(items, questions.exclude, TEXT, "OR"),
    rules and rules.antecedent and holds(as_text("antecedent"), rules.antecedent, TEXT),
    rules and rules.consequent and only(as_text("consequent"), rules.consequent),
] %}
SELECT *
FROM {{ results | ident }}
WHERE {{ conditions | select | join("\n    AND ") }}
