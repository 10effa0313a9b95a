{# Reads (basket, item) rows. One output row is one of them under the name of its item or an ancestor. #}
SELECT source.* REPLACE (renamed.name AS item)
FROM {{ rows | ident }} AS source
LEFT JOIN (
    SELECT source_item, name FROM {{ lineage | ident }} JOIN {{ names | ident }} ON id = ancestor
) AS renamed ON renamed.source_item = source.item
