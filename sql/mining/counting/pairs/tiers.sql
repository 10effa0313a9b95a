{# Reads the item ids. The one output row: how many items are rare; the most common items in any
   group; how many pairs the common items can make; and their share of the rows. #}
SELECT
    coalesce(sum(rare), 0),
    coalesce(max(common), 0),
    coalesce(sum(common * (common - 1) {{ div }} 2), 0),
    coalesce(sum(common_rows) / sum(all_rows), 1)
FROM (
    SELECT
        count(*) FILTER (WHERE is_rare) AS rare,
        count(*) FILTER (WHERE NOT is_rare) AS common,
        sum(row_count) FILTER (WHERE NOT is_rare) AS common_rows,
        sum(row_count) AS all_rows
    FROM {{ items | ident }}
    GROUP BY group_id
)
