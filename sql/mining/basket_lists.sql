{# Reads (basket, item) rows. One output row is a basket: the ids of its items, each once. #}
WITH with_repeats AS (
    SELECT source.basket, array_agg(items.id::{{ key_type(ids) }}) AS ids
    FROM {{ rows | ident }} AS source
    JOIN {{ items | ident }} AS items ON items.item = source.item
    {% if grouped %}
        AND items.group_id = source.group_id
    {% endif %}
    GROUP BY source.basket{{ ", source.group_id" if grouped }}
    HAVING source.basket IS NOT NULL
)
SELECT
    {% if with_ids %}
    basket,
    {% endif %}
    {{ without_repeats("ids") }} AS items
FROM with_repeats
