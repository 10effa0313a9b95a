{# Subqueries over a group of text files of one shape, whose lines of data are in `scanned`. #}
{% from "input/splitting.sql" import raw_cells %}

{% macro records(texts, scanned) %}
{% set text = texts[0] %}
    SELECT fimsql_file{% for at in range(text.width) %}, get(cells, {{ at }}) AS cell_{{ at }}{% endfor +%}
    FROM (
        -- The generator keeps Spark from splitting the line again for each cell.
        SELECT fimsql_file,
            explode(array({{ raw_cells("content", text.sample.delimiter, text.sample.quotes_all_text) }})) AS cells
        FROM {{ scanned | ident }}
        WHERE fimsql_file IN ({{ texts | map(attribute="number") | join(", ") }})
    )
{% endmacro %}

{% macro lines(texts, scanned) %}
    SELECT fimsql_file, CAST(NULL AS BIGINT) AS line, place AS basket, content
    FROM {{ scanned | ident }}
    WHERE fimsql_file IN ({{ texts | map(attribute="number") | join(", ") }})
{% endmacro %}
