{# One output row is a (basket, item) row with its group and its value. #}
{% from "input/numbers.sql" import number %}
SELECT
    source.basket,
    {% if factors %}
    -- Sums of decimals do not depend on the order of the rows, as sums of doubles do.
    CAST(
        {% for factor, mark in factors.items() %}
        {% set is_written = types[factor] in ("VARCHAR", "FLOAT") %}
        {{ "* " if not loop.first }}{{ number("CAST(" ~ factor ~ " AS VARCHAR)", mark) if is_written else "nullif(" ~ factor ~ "::DOUBLE, 'NaN')" }}
        {% endfor %}
    AS DECIMAL(38, 9)) AS value,
    {% endif %}
    {% if groups.keys %}
    group_keys.group_id,
    {% endif %}
    source.item
FROM {{ rows | ident }} AS source
{{ join_groups(groups, "source") }}
