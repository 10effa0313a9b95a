{# Reads scored rules. One output row is one of the `most` best, with its place from 0. #}
{% set best_first = ordered_by(order) ~ ", group_id" %}
SELECT row_number() OVER (ORDER BY {{ best_first }}) - 1 AS place, *
FROM (
    SELECT *
    FROM {{ scored | ident }}
    ORDER BY
        {% if grouped %}
        -- The groups take turns, or the largest would fill the page.
        row_number() OVER (PARTITION BY group_id ORDER BY {{ best_first }}),
        {% endif %}
        {{ best_first }}
    LIMIT {{ most }}
)
