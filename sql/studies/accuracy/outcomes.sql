{# Reads the runs and their levels. One output row is a run, with its totals over all sizes. #}
WITH totals AS (
    SELECT run, sum(frequent) AS frequent, sum(missed) AS missed
    FROM {{ run_levels | ident }}
    GROUP BY run
)
SELECT runs.*, coalesce(frequent, 0) AS frequent, coalesce(missed, 0) AS missed
FROM {{ runs | ident }} AS runs
LEFT JOIN totals USING (run)
