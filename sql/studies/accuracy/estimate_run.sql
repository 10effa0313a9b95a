{# Reads the exact result and a run's estimates. The one output row is how far apart they are. #}
{% set true_support = "truth.count / " ~ baskets %}
{% set error = "abs(found.support / (" ~ true_support ~ ") - 1)" %}
SELECT
    {{ max_error | literal }} AS max_error,
    {{ (sample or 1.0) | literal }} AS sample,
    {{ seconds | literal }} AS seconds,
    count(truth.count) AS frequent,
    count(*) FILTER (found.count IS NULL) AS missed,
    count(*) FILTER (truth.count IS NULL) AS extra,
    avg({{ error }}) AS mean_error,
    count(*) FILTER ({{ error }} > {{ max_error | literal }}) AS off,
    count(*) FILTER ({{ true_support ~ " NOT BETWEEN support_low AND support_high" if sample else "FALSE" }})
        AS uncovered
FROM {{ truth | ident }} AS truth
FULL JOIN {{ found | ident }} AS found USING (itemset)
