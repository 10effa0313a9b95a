{# Reads one table of itemsets per size. One output row is an itemset, as a list. #}
{% from "macros.sql" import item_columns %}
{% for size, table in tables.items() %}
SELECT
    {{ "segment, baskets" if segmented else "0 AS segment, %d::BIGINT AS baskets" % basket_count }},
    {{ list_of(item_columns(size)) }} AS itemset,
    {{ size }} AS size,
    count
FROM {{ table | ident }}
{{ "UNION ALL" if not loop.last }}
{% endfor %}
