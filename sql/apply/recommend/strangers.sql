{# One output row, if the baskets and the rules have items but share none, gives an item of each. #}
SELECT held.item, known.item
FROM (SELECT min(item) AS item FROM {{ rows | ident }}) AS held,
    (SELECT min(item) AS item FROM {{ items | ident }}) AS known
WHERE held.item IS NOT NULL AND known.item IS NOT NULL
    AND NOT EXISTS (SELECT 1 FROM {{ comparable | ident }} SEMI JOIN {{ items | ident }} USING (item))
