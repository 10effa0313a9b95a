{# Reads all the frequent itemsets. One output row is one that was asked for, with its support. #}
SELECT itemset, size, count, count / {{ basket_count }} AS support
FROM {{ itemsets | ident }}
{% if min_length > 1 %}
WHERE size >= {{ min_length }}
{% endif %}
