{# The one output row is the length of a text column's longest value, or NULL unless all are whole numbers. #}
{% set name = column.name | ident %}
SELECT CASE WHEN bool_and({{ matches }}({{ name }}, '^-?[0-9]+$')) THEN max(length({{ name }})) END
FROM {{ table | ident }}
