{# Reads the CSV that the records of ARFF files were written to. One output row is one of them. #}
SELECT * FROM read_csv(
    {{ file.pattern | literal }},
    auto_detect = FALSE, header = FALSE, hive_partitioning = FALSE, delim = ',', quote = '"', escape = '"',
    columns = {'fimsql_file': 'INTEGER'{% for column in columns %}, {{ column.name | literal }}: 'VARCHAR'{% endfor %}}
)
