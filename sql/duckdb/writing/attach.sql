ATTACH {{ path | literal }} AS {{ name | ident }} (TYPE duckdb, READ_WRITE)
