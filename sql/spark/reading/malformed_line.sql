{# Reads the lines of tables. The one output row, if any, is a line that is no row, and why not. #}
{% from "input/splitting.sql" import is_badly_quoted, raw_cells %}
{% for texts in groups %}
{% set delimiter, width = texts[0].sample.delimiter, texts[0].width %}
{% set cell_text %}replace(replace(content, chr(9), ''), {{ delimiter | literal }}, ''){% endset %}
SELECT fimsql_file, fault, content
FROM (
    SELECT *, CASE
        WHEN {{ is_badly_quoted("content", delimiter, strictly=true) }} THEN 'a quote is not closed, or text follows it'
        WHEN array_size(cells) < {{ width }} THEN 'fewer'
        WHEN array_join(slice(cells, {{ width + 1 }}, array_size(cells)), '') <> '' THEN 'more'
    END AS fault
    FROM (SELECT *, {{ raw_cells("content", delimiter) }} AS cells FROM {{ lines | ident }})
    WHERE fimsql_file IN ({{ texts | map(attribute="number") | join(", ") }})
)
WHERE fault IS NOT NULL AND {{ trimmed(cell_text) }} <> ''
{{ "UNION ALL" if not loop.last }}
{% endfor %}
ORDER BY fimsql_file, content
LIMIT 1
