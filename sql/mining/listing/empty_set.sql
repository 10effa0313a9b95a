{# Reads the frequent items. One output row is an empty set, from which a segment's itemsets grow. #}
WITH perfect AS (
    {% filter indent(4, true) %}
    {% include "mining/listing/perfect.sql" %}
    {% endfilter +%}
)
SELECT segment AS id, segment, baskets, baskets AS count, coalesce(perfect.items, {{ list_of("") }}) AS optional
{% if segments %}
FROM {{ segments | ident }}
{% else %}
FROM (SELECT 0 AS segment, {{ basket_count }}::BIGINT AS baskets)
{% endif %}
LEFT JOIN perfect ON perfect.prefix = segment
