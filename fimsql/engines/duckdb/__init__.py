"""DuckDB: its engine, its dialect, and how it reads sources and writes results."""
