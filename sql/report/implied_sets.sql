{# Reads scored rules. One output row is an item or a pair whose count some rule gives away. #}
SELECT group_id, max(baskets) AS baskets, list_sort(items) AS itemset, CAST(max(held) AS BIGINT) AS count
FROM (
    SELECT group_id, baskets, antecedent || consequent AS items, count AS held
    FROM {{ scored | ident }} WHERE size = 2
    {% for side in ("antecedent", "consequent") %}
    UNION ALL
    SELECT group_id, baskets, {{ side }}, {{ side }}_count
    FROM {{ scored | ident }} WHERE len({{ side }}) <= 2
    {% endfor %}
)
WHERE held > 0
GROUP BY group_id, itemset
