{# An expression, not a statement: a text column as another type. #}
{% from "input/macros.sql" import convert, value %}
{{ convert(value(column), type, decimal_comma) }}
