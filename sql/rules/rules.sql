{# Reads rules as keys and counts. One output row is a rule with its items and measures. #}
{% from "rules/measures.sql" import formulas %}
{% set product_type = HUGEINT if huge else "BIGINT" %}
WITH cells AS (
    SELECT
        antecedent_key,
        consequent_key,
        baskets AS N,
        antecedent_count AS nX,
        consequent_count AS nY,
        count AS a,
        nX - a AS b,
        nY - a AS c,
        N - a - b - c AS d,
        {% if one_fewer %}
        coalesce(one_fewer.confidence, nY::DOUBLE / N) AS rate_without,
        {% endif %}
        N::{{ product_type }} * a - nX::{{ product_type }} * nY AS excess
    FROM {{ counts | ident }}
    {% if one_fewer %}
    LEFT JOIN {{ one_fewer | ident }} AS one_fewer USING (antecedent_key, consequent_key)
    {% endif %}
)
SELECT
    consequents.group_id,
    antecedents.itemset AS antecedent,
    consequents.itemset AS consequent,
    a AS count,
    a::DOUBLE / N AS support,
    {% for name in standard %}
    {{ formulas[name] }} AS {{ name }},
    {% endfor %}
    nX AS antecedent_count,
    nY AS consequent_count{{ "," if further }}
    {% for name in further %}
    {{ formulas[name] }} AS {{ name }}{{ "," if not loop.last }}
    {% endfor %}
FROM cells
JOIN {{ keyed | ident }} AS antecedents ON antecedents.key = antecedent_key
JOIN {{ keyed | ident }} AS consequents
    ON consequents.key = consequent_key AND consequents.size <= {{ longest_consequent }}
{% if best_shorter %}
JOIN {{ best_shorter | ident }} AS best_shorter USING (antecedent_key, consequent_key)
{% endif %}
{% if fisher %}
JOIN {{ fisher | ident }} AS fisher USING (N, a, nX, nY)
{% endif %}
WHERE {{ holds("antecedents.itemset", patterns, TEXT) }}
{% if non_redundant %}
    AND a::DOUBLE / nX > best_shorter.confidence
{% endif %}
{% if p_limits %}
    AND fisher.p <= CASE antecedents.size + consequents.size
        {% for size, limit in p_limits.items() %}
        WHEN {{ size }} THEN {{ limit | literal }}
        {% endfor %}
    END
{% endif %}
