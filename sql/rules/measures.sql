{# Each measure of X -> Y, from the integers that rules.sql names: N baskets, nX with X, nY with Y,
   the four cells a (both), b (X alone), c (Y alone) and d (neither), and excess = N a - nX nY.
   Differences are taken between integers; products are exact before they round to a double.
   No division is between integers, which a setting of DuckDB's would round down. #}
{# The log-likelihood ratio of `hits` in `trials` against a `rate` that is strictly between 0 and 1. #}
{% macro log_likelihood_ratio(hits, trials, rate) -%}
{% set misses %}({{ trials }} - {{ hits }}){% endset %}
abs(
            {{ hits }} * ln(greatest({{ hits }}, 1) / ({{ trials }} * {{ rate }}))
            + {{ misses }} * ln(greatest({{ misses }}, 1) / ({{ trials }} * (1 - {{ rate }})))
        )
{%- endmacro %}

{# The same for any rate, and negative if the hits fall short of it. #}
{% macro evidence(hits, trials, rate) -%}
{% set share %}{{ hits }}::DOUBLE / nullif({{ trials }}, 0){% endset %}
CASE
        WHEN {{ share }} = {{ rate }} THEN 0
        WHEN {{ rate }} > 0 AND {{ rate }} < 1 AND {{ trials }} > 0
        THEN sign({{ share }} - {{ rate }}) * {{ log_likelihood_ratio(hits, trials, rate) }}
    END
{%- endmacro %}

{% set formulas = {
    "confidence": "a::DOUBLE / nX",
    "lift": "N::DOUBLE * a / nullif(nX::DOUBLE * nY, 0)",
    "leverage": "excess / (N::DOUBLE * N)",
    "conviction": "CASE WHEN nY = N THEN NULL WHEN b = 0 THEN 'inf'::DOUBLE "
        "ELSE nX::DOUBLE * (N - nY) / (N::DOUBLE * b) END",
    "coverage": "nX::DOUBLE / N",
    "reverse_confidence": "a::DOUBLE / nY",
    "added_value": "excess / (nX::DOUBLE * N)",
    "certainty": "excess / nullif(nX::DOUBLE * (N - nY), 0)",
    "zhang": "excess / nullif(greatest(a::DOUBLE * (N - nX), nX::DOUBLE * c), 0)",
    "improvement": "a::DOUBLE / nX - best_shorter.confidence",
    "jaccard": "a::DOUBLE / (a + b + c)",
    "cosine": "a / sqrt(nX::DOUBLE * nY)",
    "kulczynski": "(a::DOUBLE / nX + a::DOUBLE / nY) / 2",
    "imbalance": "abs(nX - nY)::DOUBLE / (a + b + c)",
    "odds_ratio": "CASE WHEN b > 0 AND c > 0 THEN a::DOUBLE * d / (b::DOUBLE * c) WHEN d > 0 THEN 'inf'::DOUBLE END",
    "yule_q": "excess / nullif(a::DOUBLE * d + b::DOUBLE * c, 0)",
    "phi": "excess / nullif(sqrt(nX::DOUBLE * nY * (N - nX) * (N - nY)), 0)",
    "chi_squared": "N * excess::DOUBLE * excess / nullif(nX::DOUBLE * nY * (N - nX) * (N - nY), 0)",
    "fisher_p": "fisher.p",
    "evidence": evidence("a", "nX", "rate_without"),
} %}
