{# Reads scored rules. One output row is one of the `most` best, with its place from 0. #}
{% from "report/macros.sql" import best_first %}
SELECT row_number() OVER (ORDER BY {{ best_first(order) }}) - 1 AS place, *
FROM (
    SELECT *
    FROM {{ scored | ident }}
    ORDER BY
        {% if grouped %}
        -- The groups take turns, or the largest would fill the page.
        row_number() OVER (PARTITION BY group_id ORDER BY {{ best_first(order) }}),
        {% endif %}
        {{ best_first(order) }}
    LIMIT {{ most }}
)
