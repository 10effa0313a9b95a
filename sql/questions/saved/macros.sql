{# A saved cell in the type that it was written from, or NULL. #}
{% from "input/macros.sql" import convert, value %}
{% macro restored(column, lists, types, item_type, decimal_comma) -%}
{% set name = column.name | ident %}
{% if column not in lists -%}
{{ convert(name, types[column.title], decimal_comma and column.is_text) }}
{%- elif column.is_list -%}
list_sort({{ value(column) }})
{%- else -%}
list_sort(TRY_CAST(TRY_CAST({{ name }} AS JSON) AS {{ item_type or "VARCHAR" }}[]))
{%- endif %}
{%- endmacro %}
