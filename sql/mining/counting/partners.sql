{# Reads frequent pairs, or items under the empty head, and the candidates that grow from them.
   One output row is one of those that some candidate needs. #}
SELECT id, prefix, item, count, bit
FROM {{ frequent | ident }}
WHERE id IN (SELECT {{ unnest }}({{ list_of("prefix, sibling") }}) FROM {{ candidates | ident }})
