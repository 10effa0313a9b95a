{# One output row is a (basket, item) row of a basket that holds all of some items, and any of others. #}
{% from "macros.sql" import holds %}
{% set key = "segment, basket" if segmented else "basket" %}
WITH holding AS (
    SELECT {{ key }}
    FROM {{ rows | ident }}
    WHERE item IN ({% for item in all_of + any_of %}CAST({{ item | literal }} AS {{ item_type }}){{ ", " if not loop.last }}{% endfor %})
    GROUP BY {{ key }}
    HAVING {{ holds("array_agg(item)", all_of, item_type) }}
    {% if any_of %}
        AND {{ holds("array_agg(item)", any_of, item_type, "OR") }}
    {% endif %}
)
SELECT * FROM {{ rows | ident }} SEMI JOIN holding USING ({{ key }})
