{# Reads (basket, item) rows. One output row is a basket: the ids of its items, each once. #}
WITH with_repeats AS (
    SELECT source.basket, list(items.id) AS ids
    FROM {{ rows | ident }} AS source
    JOIN {{ items | ident }} AS items ON items.item = source.item
    {% if segmented %}
        AND items.segment = source.segment
    {% endif %}
    GROUP BY source.basket{{ ", source.segment" if segmented }}
    HAVING source.basket IS NOT NULL
)
-- On lists as short as baskets, this is three times faster than list_distinct.
SELECT
    {% if with_ids %}
    basket,
    {% endif %}
    list_filter(ids, lambda id, position: list_position(ids, id) = position) AS items
FROM with_repeats
