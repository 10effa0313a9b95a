{# Reads one table of itemsets per size. One output row is an itemset, as a list. #}
{% for size, table in tables.items() %}
SELECT
    {{ "group_id, baskets" if grouped else "0 AS group_id, %d::BIGINT AS baskets" % basket_count }},
    {{ list_of(item_columns(size)) }} AS itemset,
    {{ size }} AS size,
    count
FROM {{ table | ident }}
{{ "UNION ALL" if not loop.last }}
{% endfor %}
