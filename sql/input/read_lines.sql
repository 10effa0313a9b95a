{# Reads files of one basket a line. One output row is one line, split into its items. #}
{% from "input/macros.sql" import marked, quoted, split %}
{% for text in texts %}
{% set between = separator or text.delimiter %}
SELECT
    {{ loop.index0 }} AS file,
    line_number + {{ text.structure.skip | literal }} AS line,
    {{ split("content", between) }} AS items,
    CASE WHEN contains(content, '"') THEN NOT regexp_full_match(
        {{ marked("content", between) }} || chr(31),
        '(?: *(?:{{ quoted() }}[^\x1f]*|[^" \x1f][^\x1f]*)?\x1f)*'
    ) END AS badly_quoted
FROM read_csv(
    {{ text.file.pattern | literal }},
    auto_detect = FALSE, header = FALSE, hive_partitioning = FALSE, compression = 'none',
    delim = '', quote = '', escape = '', comment = '',
    skip = {{ text.structure.skip | literal }}, columns = {'content': 'VARCHAR'}
) WITH ORDINALITY AS lines (content, line_number)
{{ "UNION ALL" if not loop.last }}
{% endfor %}
