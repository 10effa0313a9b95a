{# Reads rules with their groups. One output row is a rule with its items as text, and its
   evidence: the log-likelihood ratio of its confidence against the consequent's usual share,
   negative where the sides repel. A saved file need not have the sides' counts, so they are
   worked out again. #}
WITH sides AS (
    SELECT
        *,
        round(count / nullif(confidence, 0)) AS with_antecedent,
        round(baskets * confidence / nullif(lift, 0)) AS with_consequent
    FROM (
        SELECT
            -- Only the baskets that were looked at are evidence.
            {{ "sample_baskets / baskets" if estimated else 1 }} AS seen,
            group_id, baskets, antecedent, consequent, {{ measures | map("ident") | join(", ") }}
        FROM {{ rules | ident }}
    )
)
SELECT
    * REPLACE (
        CAST(antecedent AS VARCHAR[]) AS antecedent,
        CAST(consequent AS VARCHAR[]) AS consequent
    ),
    len(antecedent) + len(consequent) AS size,
    with_consequent / baskets AS usual,
    seen * sign(lift - 1) * (
        CASE WHEN lift > 0 THEN count * ln(lift) END
        + CASE
            WHEN confidence < 1 AND usual < 1
            THEN (with_antecedent - count) * ln((1 - confidence) / (1 - usual))
            ELSE 0
        END
    ) AS evidence
FROM sides
