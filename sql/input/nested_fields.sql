{# One output row is a row of the source, with each field of its structs as a further column, such
   as `order.id`. A field of a list of structs is a list. #}
{% from "input/macros.sql" import present %}
{% macro fields_of(column, value, name, is_list) %}
{% for inner in column.fields %}
{% set picked %}
{% if is_list %}
{{ list_transform }}({{ value }}, {{ lambda("entry") }} entry.{{ inner.name | ident }})
{%- else %}
({{ value }}).{{ inner.name | ident }}
{%- endif %}
{% endset %}
{% set picked = "flatten(" ~ present(picked) ~ ")" if is_list and inner.is_list else picked %}
    , {{ picked }} AS {{ (name ~ "." ~ inner.name) | ident }}
{{ fields_of(inner, picked, name ~ "." ~ inner.name, is_list or inner.is_list) -}}
{% endfor %}
{% endmacro %}
SELECT *
{% for column in columns if column.fields %}
{{ fields_of(column, column.name | ident, column.name, column.is_list) -}}
{% endfor %}
FROM {{ table | ident }}
