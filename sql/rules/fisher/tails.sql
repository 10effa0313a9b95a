{# Part of a statement. Reads `draws` of nX among N, of which some are `marked`. One output row is one of them with
   its `tail`: the chance of drawing `first` or more marked ones. That must lie past the mean, where
   terms only shrink. #}
{% from "rules/fisher/macros.sql" import log_choose, log_ways %}
WITH lengths AS (
    SELECT
        *,
        N - nX - marked AS rest,
        least(nX, marked) - first AS terms_left,
        (nX - first) * (marked - first) / ((first + 1) * (rest + first + 1)) AS first_ratio,
        -- Past either limit the terms are below a double's precision.
        least(
            terms_left,
            40 + 10 * sqrt(nX * (marked / N) * (1 - marked / N) * (1 - nX / N)),
            CASE WHEN first_ratio > 0 AND first_ratio < 1 THEN 1 - 45 / ln(first_ratio) END
        )::BIGINT AS terms
    FROM draws
),
ratios AS (
    -- Each term's ratio to the one before, from the last term back.
    SELECT *, {{ list_transform }}(
        {{ list_transform }}({{ series("1", "terms") }}, {{ lambda("back") }} first + terms - back),
        {{ lambda("k") }} (nX - k) * (marked - k) / ((k + 1) * (rest + k + 1))
    ) AS ratios
    FROM lengths
)
SELECT
    *,
    CASE WHEN terms_left < 0 THEN 0 ELSE exp(
        {{ log_ways("first") }}
        - {{ log_choose("N", "nX") }}
    ) * {{ list_reduce(
        "ratios", "1::DOUBLE", lambda("later_terms, ratio") ~ " 1 + ratio * later_terms"
    ) }} END AS tail
FROM ratios
