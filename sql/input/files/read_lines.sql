{# Reads groups of files with one basket a line. One output row is a line, split into its cells.
   Empty cells stay only if there are `leading` columns, whose positions count. #}
{% from "input/files/scans.sql" import lines %}
{% from "input/splitting.sql" import cells, is_badly_quoted, printed_list, split %}
{% for texts in groups %}
{% set text = texts[0] %}
{% set between = separator or text.sample.delimiter %}
{% set quotes_all_text = text.sample.quotes_all_text %}
SELECT
    fimsql_file,
    line,
    basket,
    {% if between == brackets %}
    {{ printed_list(trimmed("content")) }} AS cells,
    CAST(NULL AS {{ TEXT }}) AS badly_quoted
    {% else %}
    {{ (cells if leading and between != " " else split)("content", between, quotes_all_text) }} AS cells,
    CASE WHEN {{ is_badly_quoted("content", between) }} THEN content END AS badly_quoted
    {% endif %}
FROM (
{{ lines(texts, scanned) }}
)
WHERE {{ trimmed("content") if between == brackets or quotes_all_text else "content" }} <> ''
{% if text.structure.has_comments %}
    AND NOT {{ starts_with }}(content, '# ')
{% endif %}
{% if text.structure.header %}
    -- Files that were joined end to end repeat their header.
    AND content <> {{ text.sample.ends.first[text.structure.header.lines_through - 1] | literal }}
{% endif %}
{{ "UNION ALL" if not loop.last }}
{% endfor %}
