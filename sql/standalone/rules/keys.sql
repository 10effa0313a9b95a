{# A key is a set's item ids, sorted. One statement could not try again after two hashes collide. #}
{% set empty_key %}CAST({{ list_of("") }} AS {{ list_type("INTEGER") }}){% endset %}

{% macro key_with(key, other) %}{{ list_sort(joined(key, other)) }}{% endmacro %}

{% macro key_without(key, subset) -%}
{{ list_filter }}({{ key }}, {{ lambda("id") }} NOT array_contains({{ subset }}, id))
{%- endmacro %}
