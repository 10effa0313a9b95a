{# Reads mined itemsets. One output row is one that was asked for, with its support. #}
{% from "macros.sql" import holds %}
SELECT segment, itemset, size, count, count::DOUBLE / baskets AS support
FROM {{ itemsets | ident }}
WHERE size >= {{ min_length }}
{% if required %}
    AND {{ holds("itemset", required, item_type) }}
{% endif %}
