{# The one output value is a list of the user's tables, views and macros, each with its database's file. #}
SELECT list({
    'kind': kind, 'catalog': database_name, 'file': path, 'schema': schema_name, 'name': name,
    'on_search_path': in_search_path(database_name, schema_name), 'definition': definition, 'parameters': parameters
})
FROM (
    SELECT 'table' AS kind, database_name, schema_name, table_name AS name, NULL AS definition, NULL AS parameters
    FROM duckdb_tables()
    UNION ALL
    SELECT 'view', database_name, schema_name, view_name, sql, NULL FROM duckdb_views() WHERE NOT internal
    UNION ALL
    SELECT 'macro', database_name, schema_name, function_name, if(function_type = 'macro', 'SELECT ', '') || macro_definition, parameters
    FROM duckdb_functions()
    WHERE NOT internal AND macro_definition IS NOT NULL
)
JOIN duckdb_databases() USING (database_name)
