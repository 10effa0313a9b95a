{# Reads the groups of a draw. The one output row: how many fell short, about what share of all the
   baskets the sample is, and the highest bound. #}
SELECT count_if(NOT settled), coalesce(CAST(sum(sample_baskets) AS DOUBLE) / sum(baskets), 0), max(bound)
FROM {{ groups | ident }}
