{# One output row is an item that stays in view, in a basket that has one hidden. #}
SELECT DISTINCT {{ key }}, source.item
FROM {{ rows | ident }} AS source
JOIN {{ hidden | ident }} AS hidden USING ({{ key }})
WHERE source.{{ origin }} <> hidden.origin
