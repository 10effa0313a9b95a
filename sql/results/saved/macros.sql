{# A saved cell in the type that it was written from, or NULL. #}
{% from "input/macros.sql" import value %}
{% macro restored(column, lists, types, item_type, mark) -%}
{% set name = column.name | ident %}
{% if column not in lists -%}
{% set with_point %}replace({{ name }}, ',', '.'){% endset %}
{% set written = with_point if column.is_text and mark != "point" else name %}
{% set cast %}TRY_CAST({{ written }} AS {{ types[column.title] }}){% endset %}
{% if types[column.title] == "DOUBLE" %}nullif({{ cast }}, 'NaN'){% else %}{{ cast }}{% endif %}
{%- elif column.is_list -%}
list_sort({{ value(column) }})
{%- elif item_type.startswith("DECIMAL") or item_type.endswith("HUGEINT") -%}
list_sort(TRY_CAST({{ name }} AS {{ item_type }}[]))
{%- else -%}
list_sort(TRY_CAST(TRY_CAST({{ name }} AS JSON) AS {{ item_type or "VARCHAR" }}[]))
{%- endif %}
{%- endmacro %}
