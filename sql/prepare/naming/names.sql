{# One output row is an id with the name that it goes by. Ids that share a name stay apart, even
   where only one of them occurs, so that rules and baskets from different sources agree. #}
WITH labelled AS (
    SELECT id, coalesce(min(label), id) AS label
    FROM (
        SELECT ancestor AS id, NULL::VARCHAR AS label FROM {{ lineage | ident }}
        {% if labels %}
        UNION ALL
        SELECT item, other FROM {{ labels | ident }}
        {% endif %}
    )
    GROUP BY id
)
SELECT
    id,
    CASE WHEN count(*) OVER (PARTITION BY label) > 1 THEN label || ' (' || id || ')' ELSE label END AS name
FROM labelled
