{# Reads the distinct items. The one output row is how many they are, how many rows name any, how
   many name the commonest, and how many items only one row names. #}
SELECT
    count(*) AS items,
    coalesce(sum(row_count), 0) AS all_rows,
    coalesce(max(row_count), 0) AS most_rows,
    count(*) FILTER (row_count = 1) AS lone_items
FROM {{ item_rows | ident }}
