{# Expressions that read text as another type. Each gives NULL where it cannot. #}
{% from "input/numbers.sql" import number %}

{# With no `formats`, the year must come first. A year below 1000 was some other part of the date. #}
{% macro moment(text, formats) -%}
{% set parsed = "try_strptime(" ~ text ~ ", " ~ (formats | literal) ~ ")" if formats else "TRY_CAST(replace(" ~ text ~ ", '/', '-') AS TIMESTAMP)" %}
CASE WHEN year({{ parsed }}) >= 1000 THEN {{ parsed }} END
{%- endmacro %}

{% macro converted(text, type, style) -%}
{% if type == "DOUBLE" -%}
{{ number(text, style) }}
{%- elif type == "TIMESTAMP" -%}
{{ moment(text, style) }}
{%- elif type == "TIME" -%}
TRY_CAST('2000-01-01 ' || {{ text }} AS TIMESTAMP)
{%- else -%}
TRY_CAST({{ text }} AS {{ HUGEINT if type == "HUGEINT" else type }})
{%- endif %}
{%- endmacro %}
