{# Reads delimited files. One output row is one of their rows, as trimmed text. #}
{% from "input/macros.sql" import clean %}
{# Trimming is slow, and plain ASCII with no space at either end does without it. #}
{% macro starts_plainly(text) %}{{ text }} BETWEEN '!' AND '~'{% endmacro %}
{% for text in texts %}
{% set cells = columns | select("in", text.positions) | list %}
{% macro cell(column) %}file.cell_{{ text.positions[column] }}{% endmacro %}
SELECT
    {% for column in columns %}
    {% if column in text.positions %}
    CASE
        WHEN {{ starts_plainly(cell(column)) }} AND NOT suffix({{ cell(column) }}, ' ')
            AND length({{ cell(column) }}) = strlen({{ cell(column) }})
        THEN {{ cell(column) }}
        ELSE {{ clean(cell(column)) }}
    END
    {%- else %}
    CAST({{ text.file.partitions.get(column.name) | literal }} AS VARCHAR)
    {%- endif %} AS {{ column.name | ident }}{{ "," if not loop.last }}
    {% endfor %}
-- Nothing is left to the sniffer, which merges 007 with 7 and takes # for a comment.
FROM read_csv(
    {{ text.file.pattern | literal }},
    auto_detect = FALSE, header = FALSE, hive_partitioning = FALSE, compression = 'none',
    delim = {{ text.delimiter | literal }}, quote = '"', escape = '"', comment = '',
    skip = {{ text.structure.skip | literal }},
    columns = { {%- for at in range(text.width) %}'cell_{{ at }}': 'VARCHAR'{{ ", " if not loop.last }}{% endfor -%} }
) AS file
{% if cells %}
WHERE CASE
    WHEN {{ starts_plainly(cell(cells[0])) }} AND NOT prefix({{ cell(cells[0]) }}, {{ cells[0].title | literal }}) THEN TRUE
    {% if whole_rows %}
    -- A row of empty cells is a blank line.
    WHEN coalesce({% for column in cells %}{{ clean(cell(column)) }}{{ ", " if not loop.last }}{% endfor %}) IS NULL THEN FALSE
    {% endif %}
    {% if text.structure.header and cells | length > 1 %}
    -- Files that were joined end to end repeat their header. Its first cells tell.
    WHEN {% for column in cells[:8] %}{{ clean(cell(column)) }} = {{ column.title | literal }}{{ " AND " if not loop.last }}{% endfor %} THEN FALSE
    {% endif %}
    ELSE TRUE
END
{% endif %}
{{ "UNION ALL" if not loop.last }}
{% endfor %}
