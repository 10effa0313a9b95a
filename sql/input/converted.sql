{# An expression, not a statement: a text column, or some literal text, as another type. #}
{% from "input/conversions.sql" import converted %}
{% from "input/macros.sql" import value %}
{% set text = value(column) if column else written | literal %}
{% if type == "DOUBLE" %}
{# Other text becomes NaN, which differs from every number. NULL would fail `<> 1` as well. #}
coalesce({{ converted(text, type, style) }}, CASE WHEN {{ text }} <> '' THEN CAST('NaN' AS DOUBLE) END)
{% else %}
{{ converted(text, type, style) }}
{% endif %}
