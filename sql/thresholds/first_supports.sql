{# One output row is a group, with its N and about the share of its baskets that hold the last of
   its commonest `items`. #}
{% set group, baskets = ("group_id", "baskets") if counts.grouped else (0, counts.baskets) %}
SELECT {{ group }}, {{ baskets }}, least({{ nth_largest("row_count", items) }} / {{ baskets }}, 1)
FROM {{ counts.item_rows | ident }}
{% if counts.grouped %}
JOIN {{ counts.group_sizes | ident }} USING (group_id)
GROUP BY group_id, baskets
{% endif %}
