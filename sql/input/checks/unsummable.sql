{# The one output row has a value of a column that is no number below `limit` in size, if there is
   one, and two currencies of its values, which differ if it has several. #}
{% from "input/numbers.sql" import CURRENCY, number %}
{% set currency = "nullif(regexp_extract(written, " ~ (CURRENCY | literal) ~ ", 0), '')" %}
SELECT
    min(written) FILTER (WHERE NOT coalesce(abs({{ number("written", mark) }}) < {{ limit | literal }}, FALSE)),
    min({{ currency }}),
    max({{ currency }})
FROM (
    SELECT DISTINCT CAST({{ column.name | ident }} AS VARCHAR) AS written
    FROM {{ table | ident }}
    WHERE NOT coalesce(abs(TRY_CAST({{ column.name | ident }} AS DOUBLE)) < {{ limit | literal }}, FALSE)
)
WHERE lower(written) NOT IN ('', 'nan')
