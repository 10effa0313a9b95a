{# Expressions that match items and groups of one type with those of another. #}
{% from "input/macros.sql" import number_as_text %}

{# A value as text. pandas turns whole numbers into floats, so 7.0 is written 7. #}
{% macro written(value, type) -%}
{% if type in ("FLOAT", "DOUBLE") %}{{ number_as_text(value) }}{% else %}CAST({{ value }} AS {{ TEXT }}){% endif %}
{%- endmacro %}

{# The value of type `target` that is written like this one, or NULL. So 007 is not the integer 7. #}
{% macro as_type(value, type, target) -%}
{% set text = written(value, type) %}
{% set cast %}TRY_CAST({{ text }} AS {{ target }}){% endset %}
{% if type == target -%}
{{ value }}
{%- elif target in ("FLOAT", "DOUBLE") -%}
{{ cast }}
{%- elif target.startswith("DECIMAL") -%}
CASE WHEN CAST(CAST({{ cast }} AS {{ TEXT }}) AS DOUBLE) = TRY_CAST({{ text }} AS DOUBLE) THEN {{ cast }} END
{%- else -%}
CASE WHEN CAST({{ cast }} AS {{ TEXT }}) = {{ text }} THEN {{ cast }} END
{%- endif %}
{%- endmacro %}
