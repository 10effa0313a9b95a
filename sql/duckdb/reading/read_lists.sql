{# Reads the file that Python baskets were written to. One output row is one basket. #}
SELECT basket, items FROM read_json(
    {{ path | literal }},
    format = 'newline_delimited', hive_partitioning = FALSE, columns = {{ types | literal }}
)
