{# One row for each table or view, of one catalog or of all, the nearest first. #}
SELECT table_catalog, table_schema, table_name, table_type = 'VIEW' AS is_view, path
FROM information_schema.tables
JOIN duckdb_databases() ON database_name = table_catalog
WHERE NOT regexp_matches(table_name, '^fimsql_[0-9a-f]{8}_')
    {% if catalog %}
    AND table_catalog = {{ catalog | literal }}
    {% endif %}
ORDER BY
    table_catalog <> 'temp',
    NOT in_search_path(table_catalog, table_schema),
    table_catalog <> current_database(),
    table_schema <> current_schema(),
    table_catalog, table_schema, table_name
