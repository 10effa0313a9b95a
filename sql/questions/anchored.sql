{# Reads distinct (segment, items). One output row is one of them with its rarest item as `anchor`. #}
SELECT members.segment, items, arg_min(item, coalesce(row_count, 0)) AS anchor
FROM (SELECT segment, items, unnest(items) AS item FROM {{ sets | ident }}) AS members
LEFT JOIN (SELECT item, sum(row_count) AS row_count FROM {{ item_rows | ident }} GROUP BY item) USING (item)
GROUP BY members.segment, items
