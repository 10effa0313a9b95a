{# Reads the settings. One output row is a setting, with its speed as a multiple of exact mining's. #}
SELECT
    algorithm,
    sample,
    relaxation,
    seconds,
    {{ exact_seconds | literal }} / seconds AS speedup,
    runs,
    mismatches,
    mismatch,
    discrepancy,
    miss_rate,
    miss_probability
FROM {{ settings | ident }}
