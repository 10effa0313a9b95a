{# One output row is a Parquet file, with the names in its schema. #}
SELECT file_name, list(name) FROM parquet_schema({{ files | map(attribute="pattern") | list | literal }}) GROUP BY file_name
