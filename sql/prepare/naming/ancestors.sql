{# One output row is an item of the source with itself or with one of its ancestors. #}
{% from "prepare/macros.sql" import written %}
WITH RECURSIVE lineage AS (
    SELECT item AS source_item, {{ written("item", item_type) }} AS ancestor
    FROM (SELECT DISTINCT item FROM {{ rows | ident }} WHERE item IS NOT NULL)
    {% if parents %}
    UNION
    SELECT source_item, parents.other
    FROM lineage
    JOIN {{ parents | ident }} AS parents ON parents.item = lineage.ancestor
    {% endif %}
)
SELECT *, ancestor <> {{ written("source_item", item_type) }} AS is_ancestor FROM lineage
