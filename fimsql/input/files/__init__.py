"""Find files, and read each format into a table."""
