{# Reads frequent items. The one output row is the first id whose row of the triangle of pairs is
   likely to be hit often enough to deserve an array. Items are taken to be independent. #}
WITH shares AS (
    SELECT
        item,
        count / sum(count) OVER () AS share,
        sum(count) OVER (ORDER BY item) / sum(count) OVER () AS share_so_far
    FROM {{ singles | ident }}
)
SELECT max(item) + 1
FROM shares
WHERE item > {{ slots_per_pair | literal }} * {{ occurrences }} * 2 * share * share_so_far
