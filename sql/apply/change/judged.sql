{# Reads rules that were tested. One output row is one of them, or the itemset that it stands for, as a result.
   Changes with a cause of their own rank first, and then those that are explained, the shortest first. #}
{% from "rules/measures.sql" import formulas %}
WITH cells AS (
    SELECT
        group_id, antecedent, consequent, change_p, direction, by_consequent, a, nY, a0, nX0,
        baseline_count, baseline_support, baseline_confidence, baseline_lift,
        nullif(tested.N, 0) AS N,
        nullif(tested.nX, 0) AS nX,
        tested.nX AS antecedent_count,
        nullif(tested.nX, 0) - a AS b,
        tested.N::{{ HUGEINT }} * a - tested.nX::{{ HUGEINT }} * nY AS excess
    FROM {{ tested | ident }} AS tested
    LEFT JOIN {{ explained | ident }} AS explained ON explained.rule_id = tested.{{ rowid }}
)
SELECT
    group_id,
    {% if of_rules %}
    antecedent, consequent, a AS count, a::DOUBLE / N AS support,
    {% for name in standard %}
    ({{ formulas[name] }})::DOUBLE AS {{ name }},
    {% endfor %}
    antecedent_count, nY AS consequent_count,
    baseline_count, baseline_support, baseline_confidence, baseline_lift,
    {% else %}
    consequent AS itemset, {{ len }}(consequent)::INTEGER AS size, a AS count, a::DOUBLE / N AS support,
    baseline_count, baseline_support,
    {% endif %}
    change_p,
    CASE direction WHEN 1 THEN 'stronger' WHEN -1 THEN 'weaker' ELSE 'no clear change' END AS change,
    {% if of_rules %}
    CASE
        WHEN NOT by_consequent THEN 'shorter rule'
        WHEN by_consequent AND direction = 1 THEN 'commoner consequent'
        WHEN by_consequent THEN 'rarer consequent'
    END AS cause,
    {% endif %}
    {% if with_held and of_rules %}
    -- The sides still attract, or repel, and have not clearly moved towards chance but for the consequent's sake.
    CASE WHEN antecedent_count > 0 THEN
        sign(excess) = sign(baseline_lift - 1)
        AND (direction <> -sign(excess) OR direction = 0 OR coalesce(by_consequent, FALSE))
    END AS held,
    {% elif with_held %}
    CASE WHEN N > 0 THEN a > 0 AND direction >= 0 END AS held,
    {% endif %}
    CAST(row_number() OVER (
        ORDER BY
            direction = 0, CASE WHEN by_consequent IS NULL THEN 0 ELSE {{ len }}(antecedent) END, change_p NULLS LAST,
            -- Where the p-values underflow, the larger shift comes first.
            abs(a::DOUBLE / nX - a0::DOUBLE / nullif(nX0, 0)) * sqrt(least(nX, nX0)) DESC NULLS LAST,
            antecedent, consequent, group_id
    ) AS BIGINT) AS rank
FROM cells
