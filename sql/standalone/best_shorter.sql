{# Reads rules as keys. One output row is a rule, with the best confidence that any proper subset of
   its antecedent has for the same consequent. Antecedents are short here, so all their subsets are
   listed at once; the engine's way, a step per size, would have Spark mine the table dozens of times. #}
{% from "rules/keys.sql" import key_with %}
{% set last_choice %}(1 << {{ len }}(antecedent_key)) - 2{% endset %}
WITH choices AS (
    -- Each bit of a choice says whether one item of the antecedent stays.
    SELECT antecedent_key, consequent_key, {{ unnest }}({{ series("0", last_choice) }}) AS choice
    FROM {{ counts | ident }}
),
subsets AS (
    SELECT *, {{ list_filter }}(antecedent_key, {{ lambda("id") }}
        (choice & (1 << (array_position(antecedent_key, id)::INTEGER - 1))) <> 0) AS shorter_key
    FROM choices
)
SELECT antecedent_key, consequent_key,
    max(wholes.count::DOUBLE / coalesce(antecedents.count, wholes.baskets)) AS confidence
FROM subsets
JOIN {{ keyed | ident }} AS wholes ON wholes.key = {{ key_with("shorter_key", "consequent_key") }}
-- The empty antecedent has no row, and is in every basket.
LEFT JOIN {{ keyed | ident }} AS antecedents ON antecedents.key = shorter_key
GROUP BY antecedent_key, consequent_key
