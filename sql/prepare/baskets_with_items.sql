{# One output row is a (basket, item) row of a basket that holds all of some items, and any of others. #}
{% set key = "group_id, basket" if counts.grouped else "basket" %}
WITH holding AS (
    SELECT {{ key }}
    FROM {{ counts.rows | ident }}
    WHERE {{ is_named("item", all_of + any_of, item_type) }}
    GROUP BY {{ key }}
    HAVING {{ holds("array_agg(item)", all_of, item_type) }}
    {% if any_of %}
        AND {{ holds("array_agg(item)", any_of, item_type, "OR") }}
    {% endif %}
)
SELECT * FROM {{ counts.rows | ident }} SEMI JOIN holding USING ({{ key }})
