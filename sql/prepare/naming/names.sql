{# One output row is an id with the name that it goes by. Ids that share a name stay apart, even
   where only one of them occurs, so that rules and baskets from different sources agree. #}
WITH labelled AS (
    SELECT id, coalesce(min(label), id) AS label, coalesce(min(label), id) || ' (' || id || ')' AS apart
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
    CASE
        {% if known %}
        -- A source names only its own items, so the `known` items, from another, tell which were kept apart.
        WHEN apart IN (SELECT item::VARCHAR FROM {{ known | ident }}) THEN apart
        WHEN label IN (SELECT item::VARCHAR FROM {{ known | ident }}) THEN label
        {% endif %}
        WHEN count(*) OVER (PARTITION BY label) > 1 THEN apart
        ELSE label
    END AS name
FROM labelled
