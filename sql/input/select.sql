{# The rows of a table, with the given columns or, given none, with all. #}
SELECT {{ columns | map(attribute="name") | map("ident") | join(", ") or "*" }}
FROM {{ table | ident }}
