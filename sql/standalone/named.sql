{# Reads itemsets or rules. One output row is one that has the items asked for. The items' type is
   not known, so they are compared as text. #}
{% macro as_text(list) %}CAST({{ list }} AS {{ list_type(TEXT) }}){% endmacro %}
{% set items = as_text(joined("antecedent", "consequent") if rules else "itemset") %}
{% set conditions = [
    questions.contains and holds(items, questions.contains, TEXT),
    questions.exclude and "NOT " ~ holds(items, questions.exclude, TEXT, "OR"),
    rules and rules.antecedent and holds(as_text("antecedent"), rules.antecedent, TEXT),
    rules and rules.consequent and "%s(%s(%s, %s NOT array_contains(%s, item))) = 0" % (
        len, list_filter, as_text("consequent"), lambda("item"), named(rules.consequent, TEXT)
    ),
] %}
SELECT *
FROM {{ results | ident }}
WHERE {{ conditions | select | join("\n    AND ") }}
