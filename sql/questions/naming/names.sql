{# One output row is an id with the name that it goes by. Ids that share a name stay apart. #}
WITH labelled AS (
    SELECT id, {{ "coalesce(labels.other, id)" if labels else "id" }} AS label
    FROM (SELECT DISTINCT ancestor AS id FROM {{ lineage | ident }})
    {% if labels %}
    LEFT JOIN {{ labels | ident }} AS labels ON labels.item = id
    {% endif %}
)
SELECT
    id,
    CASE WHEN count(*) OVER (PARTITION BY label) > 1 THEN label || ' (' || id || ')' ELSE label END AS name
FROM labelled
