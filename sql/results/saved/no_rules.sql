{# The columns of rules, and no row. #}
SELECT
    NULL::VARCHAR[] AS antecedent, NULL::VARCHAR[] AS consequent, NULL::BIGINT AS count,
    {% for measure in ("support", "confidence", "lift", "leverage", "conviction") %}
    NULL::DOUBLE AS {{ measure }},
    {% endfor %}
    NULL::BIGINT AS antecedent_count, NULL::BIGINT AS consequent_count
WHERE FALSE
