{# Reads the counts of pairs in the short baskets. One output row is a pair that could reach the minimum
   count with the long ones, where it cannot be commoner than either of its items. #}
WITH in_long AS (
    SELECT id, group_id, coalesce(bitmaps.count, 0) AS count
    FROM {{ items | ident }}
    LEFT JOIN (SELECT id, sum(count) AS count FROM {{ bitmaps | ident }} GROUP BY id) AS bitmaps USING (id)
    WHERE NOT is_rare
)
SELECT heads.id AS prefix, partners.id AS sibling, coalesce(in_short.count, 0) AS count
FROM in_long AS heads
JOIN in_long AS partners ON partners.group_id = heads.group_id AND heads.id < partners.id
LEFT JOIN {{ in_short | ident }} AS in_short ON in_short.prefix = heads.id AND in_short.item = partners.id
WHERE coalesce(in_short.count, 0) + least(heads.count, partners.count) >= {{ min_count }}
