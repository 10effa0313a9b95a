{# Reads itemsets with their true counts. One output row is one that is frequent. #}
SELECT *
FROM {{ itemsets | ident }}
{% if thresholds.min_support %}
WHERE CAST(count AS DOUBLE) / baskets >= {{ thresholds.min_support | literal }}
{% else %}
WHERE count >= {{ thresholds.min_count }}
{% endif %}
