{# One output row is a (basket, item) row with its group and its value. #}
{% from "input/numbers.sql" import number %}
SELECT
    source.basket,
    {% if factors %}
    -- Sums of decimals do not depend on the order of the rows, as sums of doubles do.
    CAST(
        {% for factor, mark in factors.items() %}
        {% set text %}CAST({{ factor }} AS VARCHAR){% endset %}
        {% set double %}nullif({{ factor }}::DOUBLE, 'NaN'){% endset %}
        {{ "* " if not loop.first }}{{ number(text, mark) if types[factor] in ("VARCHAR", "FLOAT") else double }}
        {% endfor %}
    AS DECIMAL(38, 9)) AS value,
    {% endif %}
    {% if groups.keys %}
    group_keys.group_id,
    {% endif %}
    source.item
FROM {{ rows | ident }} AS source
{{ join_groups(groups, "source") }}
