{# JSON records with their text trimmed. Where a key holds both 7 and "7", both become text.
   Each field of a list of records is also a list column of its own, such as `items.sku`. #}
{% from "input/macros.sql" import clean %}
SELECT
    {% for column in columns %}
    {% set name = column.name | ident %}
    {% for field in column.fields if column.is_list %}
    list_transform({{ name }}, lambda entry: entry[{{ field | literal }}]) AS {{ (column.name ~ "." ~ field) | ident }},
    {% endfor %}
    {% if column.type == "json" and column.is_list %}
    list_transform({{ name }}, lambda element: element ->> '$')
    {%- elif column.type == "json" %}
    {{ clean(name ~ " ->> '$'") }}
    {%- else %}
    {{ clean(name) if column.is_text else name }}
    {%- endif %} AS {{ name }}{{ "," if not loop.last }}
    {% endfor %}
FROM {{ table | ident }}
