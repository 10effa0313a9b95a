{# Reads groups of delimited files. One output row is one of their rows, as trimmed text. #}
{% from "input/files/scans.sql" import records %}
{% from "input/macros.sql" import clean %}
{# Trimming is slow, and plain ASCII with no space at either end does without it. #}
{% macro starts_plainly(text) %}{{ text }} BETWEEN '!' AND '~'{% endmacro %}
{% macro cells_of(columns, positions) %}{% for column in columns %}file.cell_{{ positions[column] }}{{ ", " if not loop.last }}{% endfor %}{% endmacro %}
{% for texts in groups %}
{% set text = texts[0] %}
{% set present = columns | select("in", text.positions) | list %}
{% macro cell(column) %}file.cell_{{ text.positions[column] }}{% endmacro %}
SELECT
    {% if numbered %}
    fimsql_file{{ "," if columns }}
    {% endif %}
    {% for column in columns %}
    {% if column not in text.positions %}
    CAST(NULL AS {{ TEXT }})
    {%- elif column in untrimmed %}
    {{ cell(column) }}
    {%- else %}
    CASE
        WHEN {{ starts_plainly(cell(column)) }} AND NOT {{ ends_with }}({{ cell(column) }}, ' ')
            AND length({{ cell(column) }}) = {{ byte_length }}({{ cell(column) }})
        THEN {{ cell(column) }}
        ELSE {{ clean(cell(column)) }}
    END
    {%- endif %} AS {{ column.name | ident }}{{ "," if not loop.last }}
    {% endfor %}
FROM (
{{ records(texts, scanned) }}
) AS file
{% if present %}
{% set first = present[0] %}
WHERE CASE
    WHEN {{ starts_plainly(cell(first)) }} AND NOT {{ starts_with }}({{ cell(first) }}, {{ first.title | literal }}) THEN TRUE
    -- A row of empty cells is a blank line.
    WHEN {{ trimmed("concat_ws('', " ~ cells_of(present, text.positions) ~ ")") }} = '' THEN FALSE
    {% set titled = present | rejectattr("is_spare") | rejectattr("title", "eq", "Unnamed: 0") | list %}
    {% if text.structure.header and titled | length > 1 %}
    -- Files that were joined end to end repeat their header, perhaps after a byte-order mark.
    WHEN {% for column in titled[:8] %}replace({{ clean(cell(column)) }}, {{ "\ufeff" | literal }}, '') = {{ column.title | literal }}
        {{ "AND " if not loop.last }}{% endfor %}THEN FALSE
    {% endif %}
    ELSE TRUE
END
{% endif %}
{{ "UNION ALL" if not loop.last }}
{% endfor %}
