"""Other databases, through Apache Arrow's ADBC: any as a source, and PostgreSQL both ways."""
