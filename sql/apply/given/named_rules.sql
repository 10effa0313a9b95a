{# Reads results that hold ids on their `sides`. One output row is one of them with its items under their names. #}
WITH named AS (
    SELECT ids, list_sort(list(item)) AS items
    FROM (
        SELECT ids, unnest(ids) AS id
        FROM (SELECT DISTINCT unnest([{{ sides | join(", ") }}]) AS ids FROM {{ results | ident }})
    )
    JOIN {{ item_names | ident }} USING (id)
    GROUP BY ids
)
SELECT results.* REPLACE (
    {% for side in sides %}
    coalesce({{ side }}s.items, []) AS {{ side }}{{ "," if not loop.last }}
    {% endfor %}
)
FROM {{ results | ident }} AS results
{% for side in sides %}
LEFT JOIN named AS {{ side }}s ON {{ side }}s.ids = results.{{ side }}
{% endfor %}
