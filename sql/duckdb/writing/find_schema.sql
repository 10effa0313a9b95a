{# One output row is a schema that a table's name could mean, and what already has that name. #}
SELECT
    schemas.database_name,
    databases.path,
    schemas.schema_name,
    databases.readonly,
    (
        SELECT any_value(table_type)
        FROM information_schema.tables
        WHERE table_catalog = schemas.database_name
            AND table_schema = schemas.schema_name
            AND lower(table_name) = lower({{ table | literal }})
    ) AS existing
FROM duckdb_schemas() AS schemas
JOIN duckdb_databases() AS databases USING (database_name)
WHERE
    {% set here = database | literal if database else "current_database()" %}
    {% if qualifiers | length == 0 %}
    database_name = {{ here }} AND schema_name = {{ "'main'" if database else "current_schema()" }}
    {% elif qualifiers | length == 1 %}
    (database_name = {{ here }} AND lower(schema_name) = lower({{ qualifiers[0] | literal }}))
    OR (lower(database_name) = lower({{ qualifiers[0] | literal }}) AND schema_name = 'main')
    {% else %}
    lower(database_name) = lower({{ qualifiers[0] | literal }})
    AND lower(schema_name) = lower({{ qualifiers[1] | literal }})
    {% endif %}
ORDER BY database_name = {{ here }} DESC
