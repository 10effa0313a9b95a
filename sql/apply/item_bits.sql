{# Reads the items that matter. One output row is one of them with an id, from 0 for the commonest,
   and with its bit in one of three words. The first 128 have a bit of their own; the rest, the rare
   items, share those of the last word. #}
SELECT
    item,
    id,
    CASE WHEN id < 64 THEN {{ bit("id") }} ELSE 0 END AS word_1,
    CASE WHEN id BETWEEN 64 AND 127 THEN {{ bit("id - 64") }} ELSE 0 END AS word_2,
    CASE WHEN id >= 128 THEN {{ bit("id & 63") }} ELSE 0 END AS word_3
FROM (
    SELECT item, CAST(row_number() OVER (ORDER BY coalesce(row_count, 0) DESC, item) - 1 AS INTEGER) AS id
    FROM {{ items | ident }}
    LEFT JOIN (SELECT item, sum(row_count) AS row_count FROM {{ item_rows | ident }} GROUP BY item) USING (item)
)
