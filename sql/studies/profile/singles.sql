{# Reads the counted items. One output row is a rung: how many items reach it, how many do so
   within the sample alone, and how many rows they have. #}
SELECT
    rungs.min_count,
    count(items.id) AS frequent,
    count(*) FILTER (items.in_sample >= rungs.min_count) AS proven,
    coalesce(sum(items.count), 0) AS item_rows
FROM (SELECT unnest({{ counts | literal }}) AS min_count) AS rungs
LEFT JOIN {{ items | ident }} AS items ON items.count >= rungs.min_count
GROUP BY rungs.min_count
