{# The rows of a result that was saved as JSON, with each list of numbers as its own text. Read as
   doubles, long numbers would be rounded. #}
SELECT unnest(from_json(
    regexp_replace(json, '("(?:itemset|antecedent|consequent)"\s*:)\s*(\[[-+\d.eE, ]*\])', '\1"\2"', 'g'),
    to_json({{ types | literal }})
)), 0 AS fimsql_file
FROM read_json_objects({{ files.values() | map(attribute="pattern") | list | literal }}, hive_partitioning = FALSE, compression = 'uncompressed')
