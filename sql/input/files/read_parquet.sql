{# The rows of Parquet files; if `numbered`, each with the number of its file. #}
SELECT *
{% if numbered %}
    EXCLUDE (fimsql_path), list_position({{ files | map(attribute="location") | list | literal }}, fimsql_path) - 1 AS fimsql_file
{% endif %}
FROM read_parquet(
    {{ files | map(attribute="pattern") | list | literal }},
    {% if numbered %}
    filename = 'fimsql_path',
    {% endif %}
    -- Otherwise later files are cast to the types of the first.
    union_by_name = {{ (files | length > 1) | literal }},
    -- DuckDB would take partitions from the whole path, and prefer them to the file's columns.
    hive_partitioning = FALSE
)
