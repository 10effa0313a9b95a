{# The categorical layout. One output row is one cell: its column's title and its value as text. #}
{% from "input/macros.sql" import basket_and_carried, text_cells %}
WITH listed AS (
    SELECT
        {{ basket_and_carried(plan) }}
        {{ text_cells(plan.items) }} AS cells
    FROM {{ table | ident }}
)
SELECT
    * EXCLUDE (cells),
    unnest({{ plan.items | map(attribute="title") | list | literal }}) AS title,
    unnest(cells) AS value
FROM listed
