{# Reads frequent pairs and the candidates that grow from them.
   One output row is a pair that some candidate needs. #}
SELECT id, prefix, item, count, bit
FROM {{ frequent | ident }}
WHERE id IN (SELECT {{ unnest }}({{ list_of("prefix, sibling") }}) FROM {{ candidates | ident }})
