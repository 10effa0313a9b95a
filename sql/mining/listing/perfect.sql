{# Reads the frequent sets of the next size. One output row is a set with its perfect extensions. #}
SELECT longer.prefix, array_agg(items.item) AS items
FROM {{ longer | ident }} AS longer
JOIN {{ items | ident }} AS items ON items.id = longer.item
WHERE longer.perfect
GROUP BY longer.prefix
