{# Reads the distinct items. One output row is one that is not excluded, and is in a wanted itemset. #}
{% from "macros.sql" import named %}
SELECT *
FROM {{ item_rows | ident }}
WHERE NOT array_contains({{ named(excluded, item_type) }}, item)
{% if wanted %}
    AND item IN (SELECT {{ element("itemset", 1) }} FROM {{ wanted | ident }} WHERE size = 1)
{% endif %}
