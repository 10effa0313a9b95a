{# The first value of a column that is no number below `limit` in size, if there is one. #}
{% from "input/macros.sql" import convert %}
SELECT min(written)
FROM (SELECT CAST({{ column }} AS VARCHAR) AS written FROM {{ rows | ident }})
WHERE lower(written) NOT IN ('', 'nan')
    AND NOT coalesce(abs({{ convert("written", "DOUBLE", decimal_comma) }}) < {{ limit | literal }}, FALSE)
HAVING count(*) > 0
