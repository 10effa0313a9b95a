{# One output row is a group with items: its N, and no fewer baskets than hold its commonest item. #}
{% set group, baskets = ("group_id", "baskets") if counts.grouped else (0, counts.baskets) %}
SELECT {{ group }}, {{ baskets }}, coalesce(max(row_count), 1)
FROM {{ counts.item_rows | ident }}
{% if counts.grouped %}
JOIN {{ counts.group_sizes | ident }} USING (group_id)
GROUP BY group_id, baskets
{% endif %}
