"""Running SQL (`duckdb`), spelling it (`templates`), and owning the tables it makes (`scratch`)."""
