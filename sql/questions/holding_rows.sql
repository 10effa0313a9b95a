{# One output row is a (basket, item) row of a basket that holds all of some items, and any of others. #}
{% from "macros.sql" import named %}
{% set key = "segment, basket" if segmented else "basket" %}
WITH holding AS (
    SELECT {{ key }}
    FROM {{ rows | ident }}
    WHERE item IN ({% for item in all_of + any_of %}CAST({{ item | literal }} AS {{ item_type }}){{ ", " if not loop.last }}{% endfor %})
    GROUP BY {{ key }}
    HAVING list_has_all(list(item), {{ named(all_of, item_type) }})
    {% if any_of %}
        AND list_has_any(list(item), {{ named(any_of, item_type) }})
    {% endif %}
)
SELECT * FROM {{ rows | ident }} SEMI JOIN holding USING ({{ key }})
