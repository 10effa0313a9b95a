{# The rows that meet the caller's condition. Spark would read `WHERE (flag)` as a table alias. #}
SELECT * FROM {{ table | ident }}
WHERE TRUE AND (
{{ condition }}
)
