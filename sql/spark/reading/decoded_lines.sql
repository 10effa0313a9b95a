{# Reads text files. One output row is a line. Within a block of a file, `place` counts up by one.
   A file in UTF-16 or UTF-32 is read whole, since its line ends are not single bytes. #}
{% from "reading/file_numbers.sql" import file_number, normal_path, numbered %}
WITH lines AS (
    SELECT path, block, monotonically_increasing_id() AS place, value
    FROM (
        SELECT
            _metadata.file_path AS path,
            _metadata.file_block_start AS block,
            {% if charset %}
            explode(split(decode(content, {{ charset | literal }}), {{ "\r\n|[\r\n]" | literal }})) AS
            {% endif %}
            value
        FROM {{ table | ident }}
    )
)
SELECT
    {{ file_number(files) }} AS fimsql_file,
    block,
    place,
    {% if upper_half %}
    translate(decode(CAST(value AS BINARY), 'ISO-8859-1'),
        decode(X'{% for byte in range(128, 256) %}{{ "%X" | format(byte) }}{% endfor %}', 'ISO-8859-1'),
        {{ upper_half | literal }})
    {% else %}
    value
    {% endif %}
        AS content
FROM lines
{% if files[1:] %}
LEFT JOIN {{ numbered(files) }} ON fimsql_location = {{ normal_path("path") }}
{% endif %}
