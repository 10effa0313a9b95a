{# Reads a table of two columns. One output row is a distinct pair of them, as text. #}
{% from "input/macros.sql" import as_text %}
WITH pairs AS (
    SELECT {{ as_text(columns[0]) }} AS item, {{ as_text(columns[1]) }} AS other FROM {{ table | ident }}
    {% if header %}
    -- A file without a header has lost its first row to one.
    UNION ALL
    SELECT {{ header[0] | literal }}, {{ header[1] | literal }}
    {% endif %}
)
SELECT DISTINCT item, other FROM pairs WHERE item IS NOT NULL AND other IS NOT NULL AND item <> other
