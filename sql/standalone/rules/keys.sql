{# A key is a set's item ids, sorted. One statement could not try again after two hashes collide. #}
{% set empty_key = "CAST(%s AS %s)" % (list_of(""), list_type("INTEGER")) %}

{% macro key_with(key, other) %}{{ list_sort(joined(key, other)) }}{% endmacro %}

{% macro key_without(key, subset) %}{{ list_filter }}({{ key }}, {{ lambda("id") }} NOT array_contains({{ subset }}, id)){% endmacro %}
