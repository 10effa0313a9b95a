{# One output row is a row of the source, with the empty cells of some columns filled from above. #}
{% from "input/macros.sql" import value %}
SELECT * EXCLUDE (fimsql_row) REPLACE (
    {% for column in columns %}
    last_value({{ value(column) }} IGNORE NULLS) OVER rows_above AS {{ column.name | ident }}{{ "," if not loop.last }}
    {% endfor %}
)
FROM (SELECT *, row_number() OVER () AS fimsql_row FROM {{ table | ident }})
WINDOW rows_above AS ({{ "PARTITION BY fimsql_file " if by_file }}ORDER BY fimsql_row ROWS UNBOUNDED PRECEDING)
ORDER BY fimsql_row
