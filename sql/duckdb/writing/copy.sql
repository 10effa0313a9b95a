{# Writes a result to a file whose name is ours alone. #}
COPY (
{% include "results/select.sql" +%}
) TO {{ path | literal }} (
    {% if format == "parquet" %}
    FORMAT parquet,
    {% elif format == "csv" %}
    FORMAT csv, HEADER true, COMPRESSION 'none',
    {% else %}
    FORMAT json, ARRAY {{ (format == "json") | literal }}, COMPRESSION 'none',
    {% endif %}
    PRESERVE_ORDER true,
    USE_TMP_FILE false
)
