{# One output row is a row of the source, with NULL wherever a text column says `missing`. #}
SELECT
    {% for column in columns %}
    {% set name = column.name | ident %}
    CASE WHEN NOT array_contains({{ missing | literal }}, CAST({{ name }} AS {{ TEXT }})) THEN {{ name }} END AS {{ name }},
    {% endfor %}
    * {{ exclude }} ({{ columns | map(attribute="name") | map("ident") | join(", ") }})
FROM {{ table | ident }}
