{# Reads (basket, item) rows. One output row is a basket, with those of its items that matter. #}
SELECT
    {{ "segment" if segmented else "0 AS segment" }},
    basket,
    {% if with_values %}
    list(value) AS item_values,
    {% endif %}
    list(item) AS items
{% if with_values %}
FROM (
    SELECT {{ "segment, " if segmented }}basket, item, coalesce(sum(value), 0) AS value
    FROM {{ rows | ident }}
    GROUP BY ALL
)
{% else %}
FROM {{ rows | ident }}
{% endif %}
SEMI JOIN {{ items | ident }} USING (item)
WHERE basket IS NOT NULL
GROUP BY ALL
