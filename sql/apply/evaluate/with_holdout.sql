{# One output row is a mined rule, with how it fared in the baskets that were held out. #}
SELECT
    rules.*,
    judged.count AS holdout_count, judged.confidence AS holdout_confidence, judged.lift AS holdout_lift, held
FROM {{ rules | ident }} AS rules
JOIN {{ judged | ident }} AS judged
    ON judged.group_id = rules.group_id AND judged.antecedent = rules.antecedent
    AND judged.consequent = rules.consequent
