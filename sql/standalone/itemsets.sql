{# Reads the frequent sets of each size, as item ids. One output row is an itemset, with the columns
   of rules/keyed.sql if rules are to be made of it. #}
{% from "standalone/sets.sql" import set_columns %}
WITH sets AS (
    {% for level in levels %}
    SELECT {{ list_of(set_columns(loop.index)) }} AS key, {{ loop.index }} AS size, count FROM {{ level | ident }}
    {{ "UNION ALL" if not loop.last }}
    {% endfor %}
)
SELECT
    {% if keyed %}
    key,
    {{ list_transform }}(key, {{ lambda("id") }} {{ list_of("id") }}) AS item_keys,
    {% endif %}
    {% if grouped %}
    group_id,
    baskets,
    {% else %}
    0 AS group_id,
    (SELECT baskets FROM {{ totals | ident }}) AS baskets,
    {% endif %}
    itemset,
    size,
    count
FROM (
    SELECT key, size, count, {{ "group_id, baskets, " if grouped }}{{ list_sort("array_agg(item)") }} AS itemset
    FROM (SELECT key, size, count, {{ unnest }}(key) AS member FROM sets) AS members
    JOIN {{ items | ident }} ON id = member
    GROUP BY key, size, count{{ ", group_id, baskets" if grouped }}
)
