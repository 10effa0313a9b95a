{# One output row is a segment, with its N and about the share of its baskets that hold the last of
   its commonest `items`. #}
{% if segments %}
SELECT segment, baskets, least({{ nth_largest("row_count", items) }} / baskets, 1)
FROM {{ item_rows | ident }}
JOIN {{ segments | ident }} USING (segment)
GROUP BY segment, baskets
{% else %}
SELECT 0, {{ basket_count }}, least({{ nth_largest("row_count", items) }} / {{ basket_count }}, 1)
FROM {{ item_rows | ident }}
{% endif %}
