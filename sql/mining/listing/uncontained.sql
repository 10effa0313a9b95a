{# One output row is a closed or maximal itemset. #}
SELECT segment, baskets, list_sort(items) AS itemset, len(items)::INTEGER AS size, count
FROM {{ sets | ident }} AS contenders
WHERE contenders.rowid NOT IN (
    SELECT set_id FROM (
        {% filter indent(8, true) %}
        {% include "containing.sql" %}
        {% endfilter +%}
    )
)
{% if max_length %}
    AND len(items) <= {{ max_length }}
{% endif %}
