{# The rows that meet the caller's condition. #}
SELECT * FROM {{ table | ident }}
WHERE (
{{ condition }}
)
