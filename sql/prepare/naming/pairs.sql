{# Reads a table of two columns, or of lists of two. One output row is a distinct pair of them, as text. #}
{% from "input/macros.sql" import as_text %}
WITH pairs AS (
    {% if listed %}
    SELECT CAST(items[1] AS VARCHAR) AS item, CAST(items[2] AS VARCHAR) AS other FROM {{ table | ident }}
    {% else %}
    SELECT {{ as_text(columns[0]) }} AS item, {{ as_text(columns[1]) }} AS other FROM {{ table | ident }}
    {% endif %}
    {% if header %}
    -- A file without a header has lost its first row to one.
    UNION ALL
    SELECT {{ header[0] | literal }}, {{ header[1] | literal }}
    {% endif %}
)
SELECT DISTINCT *
FROM (SELECT item, {{ prefix | literal }} || other AS other FROM pairs)
WHERE item <> other{{ " OR item = other" if keeps_same }}
