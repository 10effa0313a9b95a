{# Reads (basket, item) rows. One output row is one of them with its item's level in the item's place. #}
SELECT source.* REPLACE (known.level AS item)
FROM {{ rows | ident }} AS source
LEFT JOIN {{ known | ident }} AS known ON known.item = source.item
