{# The categorical layout. One output row is one cell: its column's title and its value as text. #}
{% from "input/macros.sql" import as_text, basket_and_carried %}
WITH listed AS (
    SELECT
        {{ basket_and_carried(plan) }}
        [
            {% for column in plan.items %}
            {{ as_text(column) }}{{ "," if not loop.last }}
            {% endfor %}
        ] AS cells
    FROM {{ table | ident }}
)
SELECT
    * EXCLUDE (cells),
    unnest({{ plan.items | map(attribute="title") | list | literal }}) AS title,
    unnest(cells) AS value
FROM listed
