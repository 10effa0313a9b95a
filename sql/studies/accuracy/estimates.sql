{# Reads the runs of estimates. One output row is an error that was asked for, with what came of it. #}
SELECT
    max_error,
    avg(sample) AS sample,
    median(seconds) AS seconds,
    {{ exact_seconds | literal }} / median(seconds) AS speedup,
    avg(mean_error) AS mean_error,
    avg(missed / frequent) AS miss_rate,
    avg(off / frequent) AS off_rate,
    avg(uncovered / frequent) AS uncovered,
    avg(extra) AS extra
FROM {{ runs | ident }}
GROUP BY max_error
