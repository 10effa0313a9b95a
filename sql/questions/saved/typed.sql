{# Reads a saved result. One output row is one of its rows, in the types that it was written from. #}
{% from "input/macros.sql" import value %}
SELECT
    {% for column in columns %}
    {% set name = column.name | ident %}
    {% if column.title in lists and not column.is_list %}
    list_sort(CAST(CAST({{ name }} AS JSON) AS {{ item_type }}[]))
    {%- elif column.title in lists %}
    list_sort({{ value(column) }})
    {%- elif column.title in integers %}
    CAST({{ name }} AS {{ integers[column.title] }})
    {%- elif column.title in doubles %}
    {% set number = "CAST(%s AS DOUBLE)" % ("replace(%s, ',', '.')" % name if decimal_comma else name) %}
    {# JSON has no infinity, but the counts tell which of its nulls stand for one. #}
    {% if column.title in infinite_when %}
    coalesce({{ number }}, CASE WHEN {{ infinite_when[column.title] }} THEN 'inf'::DOUBLE END)
    {%- else %}
    {{ number }}
    {%- endif %}
    {%- elif column.is_text and from_csv %}
    regexp_replace({{ name }}, '^''(''*\s*[=+@-])', '\1')
    {%- else %}
    {{ name }}
    {%- endif %} AS {{ column.title | ident }}{{ "," if not loop.last }}
    {% endfor %}
FROM {{ table | ident }}
