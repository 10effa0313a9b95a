{# Reads a result. One output row is one of its rows, with the --by columns renamed as in a source. #}
SELECT
    {% for title in by %}
    {{ title | ident }} AS carried_{{ loop.index }},
    {% endfor %}
    TRUE AS basket,
    *{% if by %} {{ exclude }} ({{ by | map("ident") | join(", ") }}){% endif +%}
FROM {{ table | ident }}
