{# Reads rules as counts. One output row is a 2x2 table with its one-sided Fisher p-value: the
   chance that X and Y share at least `a` baskets if they are independent. #}
{% macro log_choose(n, k) -%}
{% set rest %}{{ n }} - ({{ k }}){% endset %}
({{ lgamma(n ~ " + 1") }} - {{ lgamma(k ~ " + 1") }} - {{ lgamma(rest ~ " + 1") }})
{%- endmacro %}
WITH tables AS (
    SELECT DISTINCT baskets::DOUBLE AS N, count AS a, antecedent_count AS nX, consequent_count AS nY
    FROM {{ counts | ident }}
),
tails AS (
    -- Sum the tail that runs away from the mean, whose terms only shrink. The lower tail of
    -- "X and Y" is the upper tail of "X without Y".
    SELECT
        *,
        a * N > nX::DOUBLE * nY AS is_upper,
        CASE WHEN is_upper THEN a ELSE nX - a + 1 END::DOUBLE AS first,
        CASE WHEN is_upper THEN nY ELSE N - nY END AS marked,
        N - nX - marked AS rest,
        least(nX, marked) - first AS terms_left,
        (nX - first) * (marked - first) / ((first + 1) * (rest + first + 1)) AS first_ratio,
        -- Past either limit the terms are below a double's precision.
        least(
            terms_left,
            40 + 10 * sqrt(nX * (marked / N) * (1 - marked / N) * (1 - nX / N)),
            CASE WHEN first_ratio > 0 AND first_ratio < 1 THEN 1 - 45 / ln(first_ratio) END
        )::BIGINT AS terms
    FROM tables
),
ratios AS (
    -- Each term's ratio to the one before, from the last term back.
    SELECT *, {{ list_transform }}(
        {{ list_transform }}({{ series("1", "terms") }}, {{ lambda("back") }} first + terms - back),
        {{ lambda("k") }} (nX - k) * (marked - k) / ((k + 1) * (rest + k + 1))
    ) AS ratios
    FROM tails
),
sums AS (
    SELECT
        *,
        CASE WHEN terms_left < 0 THEN 0 ELSE exp(
            {{ log_choose("marked", "first") }}
            + {{ log_choose("N - marked", "nX - first") }}
            - {{ log_choose("N", "nX") }}
        ) * {{ list_reduce(
            "ratios", "1::DOUBLE", lambda("later_terms, ratio") ~ " 1 + ratio * later_terms"
        ) }} END AS tail
    FROM ratios
)
SELECT N::BIGINT AS N, a, nX, nY, least(CASE WHEN is_upper THEN tail ELSE 1 - tail END, 1) AS p
FROM sums
