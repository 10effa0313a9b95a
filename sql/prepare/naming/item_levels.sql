{# One output row is an item of the source with its level, or with NULL if it has none. An item that was
   `typed_in` may be a level already. #}
{% from "prepare/macros.sql" import written %}
SELECT source.item, {{ "coalesce(levels.other, source.item)" if typed_in else "levels.other" }} AS level
FROM (SELECT DISTINCT item FROM {{ rows | ident }} WHERE item IS NOT NULL) AS source
LEFT JOIN {{ levels | ident }} AS levels ON levels.item = {{ written("source.item", item_type) }}
