{# One output row is a row of the source, with its number. #}
SELECT *, row_number() OVER () AS fimsql_row FROM {{ table | ident }}
