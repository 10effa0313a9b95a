{# Opens a DuckDB file for reading. #}
ATTACH {{ path | literal }} AS {{ catalog | ident }} (TYPE duckdb, READ_ONLY)
