{# Reads one table of itemsets per size. One output row is an itemset, as a list. #}
{% for size, table in tables.items() %}
SELECT
    {% if grouped %}group_id, baskets{% else %}0 AS group_id, {{ basket_count }}::BIGINT AS baskets{% endif %},
    {{ list_of(item_columns(size)) }} AS itemset,
    {{ size }} AS size,
    count
FROM {{ table | ident }}
{{ "UNION ALL" if not loop.last }}
{% endfor %}
