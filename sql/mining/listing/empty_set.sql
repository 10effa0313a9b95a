{# Reads the frequent items. One output row is an empty set, from which a group's itemsets grow. #}
WITH perfect AS (
    {{ fragment("mining/listing/perfect.sql") | indent(4) }}
)
SELECT group_id AS id, group_id, baskets, baskets AS count, coalesce(perfect.items, {{ list_of("") }}) AS perfect_items
{% if group_sizes %}
FROM {{ group_sizes | ident }}
{% else %}
FROM (SELECT 0 AS group_id, {{ basket_count }}::BIGINT AS baskets)
{% endif %}
LEFT JOIN perfect ON perfect.prefix = group_id
