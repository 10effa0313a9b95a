{# Reads clear changes with the shorter rules that might explain them. One output row is one that is explained, and
   whether the empty antecedent does that. A shorter rule explains it if that clearly changed the same way, and its
   other baskets moved as far as the rule's own: in points, or in proportion. #}
{% macro rate(name, hits, trials) -%}
({{ hits }} + 0.5)::DOUBLE / ({{ trials }} + 1) AS {{ name }},
        {{ name }} * (1 - {{ name }}) / ({{ trials }} + 1) AS {{ name }}_variance
{%- endmacro %}
WITH rates AS (
    SELECT
        rule_id, is_empty, direction,
        {{ rate("own", "own_a", "own_nX") }},
        {{ rate("own0", "own_a0", "own_nX0") }},
        {{ rate("rest", "a - own_a", "nX - own_nX") }},
        {{ rate("rest0", "a0 - own_a0", "nX0 - own_nX0") }}
    FROM {{ explaining | ident }}
    JOIN {{ tests | ident }} USING (a, nX, a0, nX0)
    WHERE p <= {{ limit | literal }} AND sign(a::DOUBLE * nX0 - a0::DOUBLE * nX) = direction
),
scores AS (
    -- In standard errors.
    SELECT
        rule_id, is_empty,
        direction * (rest - rest0) / sqrt(rest_variance + rest0_variance) AS rest_moved,
        direction * (own - own0 - rest + rest0)
            / sqrt(own_variance + own0_variance + rest_variance + rest0_variance) AS ahead_in_points,
        direction * (own * rest0 - own0 * rest) / sqrt(
            own_variance * rest0 * rest0 + own0_variance * rest * rest
            + rest0_variance * own * own + rest_variance * own0 * own0
        ) AS ahead_in_proportion
    FROM rates
)
SELECT rule_id, bool_or(is_empty) AS by_consequent
FROM scores
WHERE ahead_in_points < {{ margin }} OR (rest_moved > {{ margin }} AND ahead_in_proportion < {{ margin }})
GROUP BY rule_id
