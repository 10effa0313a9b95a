{# Reads one level's frequent sets. One output row is a candidate: a drawn set and a later sibling.
   A rung with more candidates than the budget draws sets at even steps along their summed promise,
   and each then stands for those passed over: its weight is divided by its chance. #}
WITH members AS (
    SELECT rowid AS id, min_count, needed, family, item, count, perfect, weight,
        extensions + count(*) FILTER (perfect) OVER (PARTITION BY min_count, family) AS extensions
    FROM {{ frequent | ident }}
    WHERE min_count IN {{ counts | literal }}
),
ranked AS (
    SELECT
        *,
        row_number() OVER (PARTITION BY min_count, family ORDER BY count DESC, item DESC) - 1 AS later,
        -- A set promises more the more siblings can join it, and the more baskets it can lose.
        weight * pow(2, least(extensions, 50)) * sqrt(later) * (count - needed + 1) / count AS promise
    FROM members
    WHERE NOT perfect
),
scored AS (
    -- Whole numbers, so that the sums below do not depend on the order of adding.
    SELECT *, ceil(1e6 * promise / max(promise) OVER (PARTITION BY min_count))::BIGINT AS score
    FROM ranked
    WHERE later > 0
),
stepped AS (
    SELECT
        *,
        CASE
            WHEN sum(later) OVER rung <= {{ budget.candidates }} THEN 1
            ELSE (sum(score * later) OVER rung // {{ budget.candidates }})::BIGINT + 1
        END AS step,
        sum(score) OVER (rung ORDER BY later, score, family, item)::BIGINT
            + (hash({{ size }}) % step::UBIGINT)::BIGINT AS reached,
        row_number() OVER (rung ORDER BY family, item) AS child_family
    FROM scored
    WINDOW rung AS (PARTITION BY min_count)
)
SELECT
    drawn.min_count,
    drawn.needed,
    drawn.child_family AS family,
    drawn.id AS prefix,
    siblings.id AS sibling,
    siblings.item,
    drawn.count AS prefix_count,
    drawn.extensions,
    drawn.weight * greatest(1, drawn.step / drawn.score) AS weight
FROM (SELECT * FROM stepped WHERE reached // step > (reached - score) // step) AS drawn
JOIN ranked AS siblings
    ON siblings.min_count = drawn.min_count
    AND siblings.family = drawn.family
    AND siblings.later < drawn.later
