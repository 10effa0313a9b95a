{# Reads SPMF files. One output row is one of their lines that is not blank. #}
{% from "input/files/scans.sql" import lines %}
SELECT fimsql_file, basket, {{ trimmed("content") }} AS content
FROM (
{{ lines(groups[0], scanned) }}
)
WHERE {{ trimmed("content") }} <> ''
