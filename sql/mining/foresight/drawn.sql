{# Reads a level's sets, and those that were drawn on the level before. One output row is a set that
   is drawn to grow. It stands for `weight` sets: its prefix's weight, divided by its own chance.
   With their perfect extensions, each of those stands for 2 ^ `extensions` itemsets. #}
WITH ranked AS (
    SELECT
        sets.id, sets.prefix, sets.item, sets.bit, sets.count, sets.perfect,
        -- Ids differ from run to run, and these lots do not.
        {{ bucket("drawn.lot, sets.item" if drawn else "sets.prefix, sets.item", 2 ** 31) }} AS lot,
        {{ "drawn.weight" if drawn else "CAST(1 AS DOUBLE)" }} AS weight,
        {{ "drawn.extensions + " if drawn }}sum(CAST(sets.perfect AS INTEGER)) OVER (PARTITION BY sets.prefix)
            AS extensions,
        row_number() OVER (PARTITION BY sets.prefix ORDER BY sets.perfect, sets.count DESC, sets.item DESC) - 1
            AS candidates
    FROM {{ sets | ident }} AS sets
    {% if drawn %}
    JOIN {{ drawn | ident }} AS drawn ON drawn.id = sets.prefix
    {% endif %}
),
promising AS (
    -- A set promises more the more siblings can join it, and the more baskets it can lose.
    SELECT *, weight * candidates * (count - {{ min_count }} + 1) / count AS promise
    FROM ranked
    WHERE candidates > 0 AND NOT perfect
),
chances AS (
    SELECT *, least(1, {{ budget }} * promise / sum(promise * candidates) OVER ()) AS chance
    FROM promising
)
SELECT id, prefix, item, bit, count, perfect, lot, extensions, weight / chance AS weight
FROM chances
WHERE lot < chance * {{ 2 ** 31 }}
