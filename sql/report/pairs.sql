{# Reads items and pairs. One output row is a pair with its count and lift, among the `most`
   commonest items of a group that are in any pair. The commoner item comes first, and so do the
   pairs of the commonest items. #}
WITH sets AS (SELECT * FROM {{ sets | ident }} WHERE group_id = {{ group_id }}),
singles AS (SELECT itemset[1] AS item, count FROM sets WHERE len(itemset) = 1),
pairs AS (
    SELECT *
    FROM sets
    WHERE len(itemset) = 2
        AND itemset[1] IN (SELECT item FROM singles)
        AND itemset[2] IN (SELECT item FROM singles)
),
chosen AS (
    SELECT *, row_number() OVER (ORDER BY count DESC, item) AS place
    FROM singles
    WHERE item IN (SELECT unnest(itemset) FROM pairs)
    QUALIFY place <= {{ most }}
)
SELECT
    one.item,
    other.item,
    pairs.count,
    pairs.baskets::DOUBLE * pairs.count / (one.count::DOUBLE * other.count) AS lift
FROM (SELECT *, unnest(itemset) AS item, unnest(list_reverse(itemset)) AS partner FROM pairs) AS pairs
JOIN chosen AS one ON one.item = pairs.item
JOIN chosen AS other ON other.item = pairs.partner
WHERE one.place < other.place
ORDER BY other.place, one.place
