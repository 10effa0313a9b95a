{# Reads (basket, item) rows of text. One output row is one of them with its item spaced as the rules
   have it. Text files lose the spaces around an item, and other sources keep them. #}
SELECT source.* {{ exclude }} (item), coalesce(known.item, source.item) AS item
FROM {{ rows | ident }} AS source
LEFT JOIN {{ items | ident }} AS known ON {{ trimmed("known.item") }} = {{ trimmed("source.item") }}
