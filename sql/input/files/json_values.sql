{# JSON records with their text trimmed. Where a key holds both 7 and "7", both become text. #}
{% from "input/macros.sql" import clean %}
SELECT
    {% for column in columns %}
    {% set name = column.name | ident %}
    {% if column.type == "json" and column.is_list %}
    list_transform({{ name }}, lambda element: element ->> '$')
    {%- elif column.type == "json" %}
    {{ clean(name ~ " ->> '$'") }}
    {%- else %}
    {{ clean(name) if column.is_text else name }}
    {%- endif %} AS {{ name }},
    {% endfor %}
    fimsql_file
FROM {{ table | ident }}
