{# The first value of a column that is no finite number, if there is one. #}
{% from "input/macros.sql" import convert %}
SELECT min(written)
FROM (SELECT CAST({{ column }} AS VARCHAR) AS written FROM {{ rows | ident }})
WHERE lower(written) NOT IN ('', 'nan')
    AND NOT coalesce(abs({{ convert("written", "DOUBLE", decimal_comma) }}) < 1e20, FALSE)
HAVING count(*) > 0
