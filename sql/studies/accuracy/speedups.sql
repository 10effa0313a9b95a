{# Reads the settings. One output row is a setting, with its speed as a multiple of exact mining's. #}
SELECT
    algorithm,
    sample,
    relaxation,
    seconds,
    {{ exact_seconds | literal }} / seconds AS speedup,
    * EXCLUDE (algorithm, sample, relaxation, seconds)
FROM {{ settings | ident }}
