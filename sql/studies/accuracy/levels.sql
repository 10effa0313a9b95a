{# One output row is a size of itemset under a setting, over the runs of that setting that have
   a mismatch at any size. A setting with no mismatch has no rows. #}
SELECT
    algorithm,
    sample,
    relaxation,
    size,
    CAST(round(avg(levels.frequent)) AS BIGINT) AS frequent,
    avg(levels.missed) AS mean_missed,
    avg(levels.missed / levels.frequent) AS discrepancy
FROM {{ outcomes | ident }} AS outcomes
JOIN {{ run_levels | ident }} AS levels USING (run)
WHERE outcomes.missed > 0
GROUP BY algorithm, sample, relaxation, size
