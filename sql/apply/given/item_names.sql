{# Reads the items of rules that hold ids. One output row is one of them, `id`, and its name, `item`. #}
{% from "prepare/macros.sql" import written %}
{% set id = written("items.item", item_type) %}
SELECT items.item AS id, coalesce(names.name, {{ id }}) AS item
FROM {{ items | ident }} AS items
LEFT JOIN {{ names | ident }} AS names ON names.id = {{ id }}
