{# Reads lines. One output row is a file: the places of its first and last line, how many it has,
   whether it has the zero bytes of UTF-16, and whether some line could not be decoded. #}
SELECT
    fimsql_file,
    min(struct(block, place)).place,
    max(struct(block, place)).place,
    count(*),
    bool_or(contains(content, chr(0))),
    NOT bool_and(is_valid_utf8(content))
FROM {{ lines | ident }}
GROUP BY fimsql_file
ORDER BY fimsql_file
