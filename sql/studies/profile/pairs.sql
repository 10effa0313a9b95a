{# Reads the drawn heads' pairs. One output row is a pair that is frequent on one rung. `needed` is
   the rung's count, scaled to the head's baskets in the sample but never so low that chance would
   reach it. Rungs under `lowest_scaled` keep their full count, so what they find is certain. #}
WITH needs AS (
    SELECT
        rungs.min_count,
        heads.*,
        CASE
            WHEN min_count < {{ lowest_scaled }} THEN min_count
            ELSE greatest(
                (min_count * baskets + count - 1) // count,
                least(min_count, {{ budget.least_head_count }})
            )
        END AS needed
    FROM (SELECT unnest({{ counts | literal }})::BIGINT AS min_count) AS rungs
    JOIN {{ heads | ident }} AS heads ON heads.drawn AND heads.count >= rungs.min_count
),
counted AS (
    SELECT head, item, count(*) AS count
    FROM {{ occurrences | ident }}
    GROUP BY head, item
    HAVING count(*) >= (SELECT min(needed) FROM needs)
)
SELECT
    min_count,
    needed,
    head::BIGINT AS family,
    item,
    counted.count,
    counted.count = needs.baskets AS perfect,
    0::BIGINT AS optional,
    weight
FROM counted
JOIN needs USING (head)
WHERE counted.count >= needed
