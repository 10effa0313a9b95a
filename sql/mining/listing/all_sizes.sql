{# Reads one table of itemsets per size. One output row is an itemset, as a list. #}
{% for size, table in tables.items() %}
SELECT
    {{ "segment, baskets" if segmented else "0 AS segment, %d::BIGINT AS baskets" % basket_count }},
    [{% for i in range(1, size + 1) %}item_{{ i }}{{ ", " if not loop.last }}{% endfor %}] AS itemset,
    {{ size }} AS size,
    count
FROM {{ table | ident }}
{{ "UNION ALL" if not loop.last }}
{% endfor %}
