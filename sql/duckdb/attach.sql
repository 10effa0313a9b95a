{# Opens a DuckDB file, for reading unless it is `writable`. #}
ATTACH {{ path | literal }} AS {{ catalog | ident }} (TYPE duckdb, {{ "READ_WRITE" if writable else "READ_ONLY" }})
