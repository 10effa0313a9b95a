"""Running SQL (`duckdb`, `spark`), spelling it (`dialects`), and owning its tables (`scratch`)."""
