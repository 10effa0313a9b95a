{# Reads (basket, item) rows. One output row is one of them, with the name that a pattern finds in
   its item, and with no item where that is text for a missing value. #}
{% from "input/macros.sql" import clean %}
{% set name %}
{% if pattern %}
coalesce({{ clean("regexp_extract(item, " ~ (pattern | literal) ~ ", " ~ group ~ ")") }}, item)
{%- else %}
item
{%- endif %}
{% endset %}
SELECT
    * {{ exclude }} (item),
    {% if missing %}
    CASE WHEN NOT array_contains({{ missing | literal }}, item) THEN {{ name }} END AS item
    {% else %}
    {{ name }} AS item
    {% endif %}
FROM {{ rows | ident }}
