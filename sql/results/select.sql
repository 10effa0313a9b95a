{# A result's rows in its one total order. Text formats need some columns spelled their way. #}
SELECT
    {% for name, type in columns.items() %}
    {% set column = "result." ~ (name | ident) %}
    {% if format == "csv" and (type.endswith("]") or type.startswith(("STRUCT", "MAP"))) %}
    to_json({{ column }})
    {%- elif format == "csv" and type == TEXT %}
    -- A leading apostrophe keeps a spreadsheet from running the cell as a formula.
    CASE
        WHEN {{ matches }}({{ column }}, {{ "^[\\t\\r]|^'*\\s*[=+@-]" | literal }})
            AND NOT {{ matches }}({{ column }}, '^[+-]?[0-9]+([.][0-9]+)?$')
        THEN chr(39) || {{ column }}
        ELSE {{ column }}
    END
    {%- elif format == "parquet" and "HUGEINT" in type %}
    -- DuckDB would write it as a double, in which long ids merge.
    CAST({{ column }} AS {{ exact_types[name] }})
    {%- elif format in ("json", "jsonl") and type == "DOUBLE" %}
    CASE WHEN abs({{ column }}) < 'inf'::DOUBLE THEN {{ column }} END
    {%- else %}
    {{ column }}
    {%- endif %} AS {{ name | ident }}{{ "," if not loop.last }}
    {% endfor %}
-- Spelled after the sort, which would otherwise carry each list twice.
FROM (
    SELECT * FROM {{ table | ident }} AS result
    {% if order %}
    ORDER BY {{ ordered_by(order, "result") }}
    {% endif %}
    {% if limit is not none %}
    LIMIT {{ limit }}
    {% endif %}
) AS result
