{# One output row is a row of the source, with the value of the caller's expression as a last column. #}
SELECT *, (
{{ expression }}
) AS {{ name }}
FROM {{ table | ident }}
