"""What a caller could notice of our having used their connection."""


def state(connection):
    return [
        connection.sql(query).fetchall()
        for query in (
            "SELECT table_catalog, table_name FROM information_schema.tables ORDER BY ALL",
            "SELECT name, value FROM duckdb_settings() ORDER BY ALL",
            "SELECT database_name FROM duckdb_databases() ORDER BY ALL",
        )
    ]
