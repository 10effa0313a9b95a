{# Reads delimited files. One output row is one of their rows, as trimmed text. #}
{% from "input/macros.sql" import clean %}
{% for text in texts %}
{% set cells = columns | select("in", text.positions) | list %}
SELECT * FROM (
    SELECT
        {% for column in columns %}
        {% if column in text.positions %}
        {{ clean("cell_" ~ text.positions[column]) }}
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
    )
)
WHERE TRUE
    {% if whole_rows %}
    -- A row of empty cells is a blank line.
    AND coalesce({{ cells | map(attribute="name") | map("ident") | join(", ") }}) IS NOT NULL
    {% endif %}
    {% if text.structure.header and cells | length > 1 %}
    -- Files that were joined end to end repeat their header. Its first cells tell.
    AND ({% for column in cells[:8] %}{{ column.name | ident }} IS DISTINCT FROM {{ column.title | literal }}{{ " OR " if not loop.last }}{% endfor %})
    {% endif %}
{{ "UNION ALL" if not loop.last }}
{% endfor %}
