{# Reads the sampled baskets. One output row is a head that has pairs, and whether it is drawn.
   The commonest heads are all drawn until their pairs use up the budget. Rarer ones get a falling
   chance, so that every rung has a full budget and the total grows only as its logarithm. #}
WITH work AS (
    SELECT head, sum(length - place) AS pairs, sum(length) AS lengths
    FROM (
        SELECT unnest(items) AS head, generate_subscripts(items, 1) AS place, len(items) AS length
        FROM {{ baskets | ident }}
    )
    GROUP BY head
    HAVING pairs > 0
),
costs AS (
    SELECT
        head,
        items.count,
        least(in_sample, {{ budget.head_baskets }}) AS baskets,
        pairs::DOUBLE * items.count / in_sample AS all_pairs,
        -- Fetching a basket costs a little for each of its items, even those before the head.
        ((pairs + lengths // 16) * baskets // in_sample + 1)::BIGINT AS cost
    FROM work
    JOIN {{ items | ident }} AS items ON items.id = work.head
),
chances AS (
    SELECT *, least(1, {{ budget.pairs }} / sum(cost) OVER (ORDER BY head DESC)) AS chance FROM costs
),
summed AS (
    SELECT *, sum(chance::DECIMAL(18, 12)) OVER (ORDER BY head DESC) + 0.5 AS reached FROM chances
)
SELECT
    head,
    count,
    baskets,
    all_pairs::BIGINT AS all_pairs,
    1 / chance AS weight,
    floor(reached) > floor(reached - chance::DECIMAL(18, 12)) AS drawn
FROM summed
