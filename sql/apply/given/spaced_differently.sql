{# One output row, if any, shows that the baskets space an item otherwise than the rules. #}
SELECT held.item
FROM (SELECT DISTINCT item FROM {{ rows | ident }}) AS held
JOIN {{ items | ident }} AS known ON {{ trimmed("known.item") }} = {{ trimmed("held.item") }}
WHERE known.item <> held.item
LIMIT 1
