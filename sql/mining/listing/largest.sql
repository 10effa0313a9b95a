{# One output row is a set that the search reached, with all of its optional items put back.
   Every closed set is one of these. It is a leaf if the search found no way to go on from it. #}
WITH extensions AS (
    {% if longer %}
    SELECT
        longer.prefix,
        list(items.item) FILTER (WHERE perfect) AS items,
        bool_and(perfect) AS leaf
    FROM {{ longer | ident }} AS longer
    JOIN {{ items | ident }} AS items ON items.id = longer.item
    GROUP BY longer.prefix
    {% else %}
    SELECT NULL AS prefix, [] AS items, TRUE AS leaf
    {% endif %}
)
{% if frequent %}
SELECT
    frequent.id,
    shorter.segment,
    shorter.baskets,
    frequent.count,
    coalesce(shorter.anchor, items.item) AS anchor,
    list_concat(shorter.items, [items.item], extensions.items) AS items,
    coalesce(extensions.leaf, TRUE) AS leaf
FROM {{ frequent | ident }} AS frequent
JOIN {{ shorter | ident }} AS shorter ON shorter.id = frequent.prefix
JOIN {{ items | ident }} AS items ON items.id = frequent.item
LEFT JOIN extensions ON extensions.prefix = frequent.id
WHERE NOT frequent.perfect
{% else %}
SELECT id, segment, baskets, count, optional[0] AS anchor, optional AS items, coalesce(leaf, TRUE) AS leaf
FROM {{ shorter | ident }}
LEFT JOIN extensions ON extensions.prefix = id
{% endif %}
