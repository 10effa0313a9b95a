{# One row for each database file that the connection has open. #}
SELECT database_name, path FROM duckdb_databases() WHERE path IS NOT NULL
