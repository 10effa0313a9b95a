{# Reads (basket, item) rows. One output row is one of them under the name of its item or an ancestor. If there are
   `ancestors`, it also tells which it is, and has a number for the item that it came from. #}
SELECT source.* REPLACE (renamed.name AS item){{ ", origin, is_ancestor" if ancestors }}
FROM {{ rows | ident }} AS source
LEFT JOIN (
    SELECT source_item, name, is_ancestor, dense_rank() OVER (ORDER BY source_item)::INTEGER AS origin
    FROM {{ lineage | ident }}
    JOIN {{ names | ident }} ON id = ancestor
) AS renamed ON renamed.source_item = source.item
