{# Reads itemsets or rules with their counts in the sample. One output row is one of them with estimates for
   all the baskets, an interval for each share, and what is needed to get the sample's counts back. #}
{% from "estimates/macros.sql" import interval_end %}
{% macro scaled(name) %}CAST(results.{{ name }} AS DOUBLE) * scale.baskets / sample_baskets{% endmacro %}
{% set trials = {"support": "sample_baskets", "confidence": "results.antecedent_count"} %}
SELECT
    {% for name in columns %}
    {% if name.endswith("count") %}
    CAST(round({{ scaled(name) }}) AS BIGINT) AS {{ name }},
    {% elif name in values %}
    CASE WHEN scale.baskets = sample_baskets THEN results.{{ name }} ELSE {{ scaled(name) }} END AS {{ name }},
    {% elif name == "support" %}
    round({{ scaled("count") }}) / scale.baskets AS support,
    {% else %}
    {{ "scale" if name == "baskets" else "results" }}.{{ name }},
    {% endif %}
    {% if name in trials %}
    {% for end, sign in (("low", "-"), ("high", "+")) %}
    CASE
        WHEN miss_probability = 0 THEN results.{{ name }}
        ELSE {{ interval_end(sign, "results.count", trials[name], z) }}
    END AS {{ name }}_{{ end }},
    {% endfor %}
    {% endif %}
    {% endfor %}
    sample_baskets,
    miss_probability
FROM {{ results | ident }} AS results
JOIN {{ scale | ident }} AS scale ON scale.group_id = results.group_id
