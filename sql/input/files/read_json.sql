{# The records of JSON or JSON Lines files, each with the number of its file. #}
{% for number, file in files.items() %}
SELECT *, {{ number }} AS fimsql_file
FROM read_json(
    {{ file.pattern | literal }},
    format = {{ ("newline_delimited" if one_per_line else "auto") | literal }},
    hive_partitioning = FALSE, compression = 'uncompressed', maximum_object_size = {{ value_bytes }},
    {% if types %}
    columns = {{ types | literal }}, records = {{ (types | list != ["json"]) | literal }}
    {% else %}
    -- Types and keys come from every record, so a late 1.6 is not rounded nor a late key lost.
    sample_size = -1, map_inference_threshold = -1, field_appearance_threshold = 0,
    -- Formats that nothing matches, so that an id such as 01-02-03 stays text.
    dateformat = 'never %Y', timestampformat = 'never %Y'
    {% endif %}
)
{{ "UNION ALL BY NAME" if not loop.last }}
{% endfor %}
