{# Reads the drawn heads' pairs. One output row is a pair that is frequent on one rung. `needed` is
   the rung's count, scaled to the head's baskets in the sample but never so low that chance would
   reach it. Rungs under `lowest_scaled` keep their full count, so what they find is certain.
   A rung with more pairs than the budget keeps those of one head in every `stride`. #}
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
),
kept AS (
    SELECT
        min_count,
        head,
        ceil(sum(sum(pairs)) OVER rung / {{ budget.frequent_pairs }})::BIGINT AS stride
    FROM (SELECT head, count AS pair_count, count(*) AS pairs FROM counted GROUP BY ALL)
    JOIN needs USING (head)
    WHERE pair_count >= needed
    GROUP BY min_count, head
    WINDOW rung AS (PARTITION BY min_count)
    QUALIFY (row_number() OVER (rung ORDER BY hash(head), head) - 1) % stride = 0
)
SELECT
    min_count,
    needed,
    head::BIGINT AS family,
    item,
    counted.count,
    counted.count = needs.baskets AS perfect,
    0::BIGINT AS extensions,
    weight * stride AS weight
FROM counted
JOIN (needs JOIN kept USING (min_count, head)) AS needs USING (head)
WHERE counted.count >= needed
