{# One row for each column that was cut into ranges. #}
SELECT DISTINCT title FROM {{ ranges | ident }} ORDER BY title
