{# The rows of a table, with some `columns` if they are given, and otherwise with all. #}
SELECT {{ columns | map(attribute="name") | map("ident") | join(", ") if columns is defined else "*" }}
FROM {{ table | ident }}
