{# Reads frequent items and pairs. The one output row: how many triples the join would make, the
   work of counting them in units of one candidate, and how often the pairs occur in all.
   A head with too many partners for a mask must count each candidate in every block of a bitmap. #}
{% set per_bitmap %}count / 512 * {{ costs.candidates_per_block | literal }}{% endset %}
WITH heads AS (
    SELECT prefix AS id, count(*) * (count(*) - 1) {{ div }} 2 AS joined,
        count(*) > 64 AS is_wide, sum(count) AS occurrences
    FROM {{ pairs | ident }}
    WHERE NOT perfect
    GROUP BY prefix
)
SELECT
    coalesce(sum(joined), 0),
    coalesce(sum(joined * (1 + CASE WHEN is_wide THEN {{ per_bitmap }} ELSE 0 END)), 0),
    coalesce(sum(occurrences), 0)
FROM heads
JOIN {{ singles | ident }} USING (id)
