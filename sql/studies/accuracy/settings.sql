{# Reads the runs' totals. One output row is a setting, with its time and what its runs missed. #}
SELECT
    algorithm,
    sample,
    relaxation,
    median(seconds) AS seconds,
    count(*) AS runs,
    count(*) FILTER (missed > 0) AS mismatches,
    mismatches / count(*) AS mismatch,
    -- The paper averages over the runs with a mismatch only.
    coalesce(avg(missed / frequent) FILTER (missed > 0), 0) AS discrepancy,
    sum(missed) / greatest(sum(frequent), 1) AS miss_rate,
    max(miss_probability) AS miss_probability
FROM {{ outcomes | ident }}
GROUP BY algorithm, sample, relaxation
