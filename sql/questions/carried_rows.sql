{# One output row is a (basket, item) row with its segment and its value. #}
{% from "input/macros.sql" import convert %}
SELECT
    source.basket,
    {% if factors %}
    -- Sums of decimals do not depend on the order of the rows, as sums of doubles do.
    CAST(
        {% for factor in factors %}
        {{ "* " if not loop.first }}{{ convert("CAST(source.%s AS VARCHAR)" % factor, "DOUBLE", decimal_comma) if types[factor] in ("VARCHAR", "FLOAT") else "nullif(source.%s::DOUBLE, 'NaN')" % factor }}
        {% endfor %}
    AS DECIMAL(38, 9)) AS value,
    {% endif %}
    {% if segment_keys %}
    segments.segment,
    {% endif %}
    source.item
FROM {{ rows | ident }} AS source
{% if segment_keys %}
LEFT JOIN {{ segment_keys | ident }} AS segments
    {% for key in keys %}
    {{ "ON" if loop.first else "AND" }} segments.{{ key }} IS NOT DISTINCT FROM source.{{ key }}
    {% endfor %}
{% endif %}
