{# The categorical layout. One output row is one cell: its column's title and its value as text. #}
{% from "input/macros.sql" import basket_and_carried, clean, text_cells %}
{% set clean_cells = "list_transform(cells, lambda cell: " ~ clean("cell") ~ ")" %}
WITH listed AS (
    SELECT
        {{ basket_and_carried(plan) }}
        {{ text_cells(plan.items) }} AS cells
    FROM {{ table | ident }}
)
SELECT
    * EXCLUDE (cells),
    unnest({{ names | literal }}) AS title,
    unnest({{ clean_cells if untrimmed else "cells" }}) AS value
FROM listed
