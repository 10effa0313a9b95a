{# An expression, not a statement: a text column as another type. #}
{% from "input/macros.sql" import convert, value %}
{% set converted = convert(value(column), type, decimal_comma) %}
{% if type == "DOUBLE" %}
{# Other text becomes NaN, which differs from every number. NULL would fail `<> 1` as well. #}
coalesce({{ converted }}, CASE WHEN {{ value(column) }} <> '' THEN CAST('NaN' AS DOUBLE) END)
{% else %}
{{ converted }}
{% endif %}
