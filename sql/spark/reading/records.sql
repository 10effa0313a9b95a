{# Reads Parquet, ORC or JSON. One output row is a record, with the number of its file. #}
{% from "reading/file_numbers.sql" import file_number, normal_path, numbered %}
{% from "input/macros.sql" import clean %}
{% set texts = columns | selectattr("type", "eq", "varchar") | map(attribute="name") | map("ident") | list %}
SELECT
    {% for column in columns %}
    {{ clean(column.name | ident) ~ " AS " if is_text and column.is_text }}{{ column.name | ident }},
    {% endfor %}
    {{ file_number(files) }} AS fimsql_file
FROM {{ table | ident }}
{% if files[1:] %}
LEFT JOIN {{ numbered(files) }} ON fimsql_location = {{ normal_path("fimsql_path") }}
{% endif %}
{% if is_text and texts %}
-- Spark replaces bytes that it cannot decode, which would merge items.
WHERE CASE
    WHEN contains(make_valid_utf8(concat_ws(' ', {{ texts | join(", ") }})), {{ "\ufffd" | literal }})
    THEN raise_error('The text is not UTF-8, or holds U+FFFD. Name its encoding, or save it as UTF-8.')
    ELSE TRUE
END
{% endif %}
