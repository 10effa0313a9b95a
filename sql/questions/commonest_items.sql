{# One output row is about the share of baskets that hold an item, for the commonest items. #}
SELECT least(row_count / {{ "baskets" if segments else basket_count }}, 1) AS support
FROM {{ item_rows | ident }}
{% if segments %}
JOIN {{ segments | ident }} USING (segment)
{% endif %}
ORDER BY support DESC
LIMIT {{ items }}
