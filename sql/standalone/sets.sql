{# The columns of a set of item ids, which ascend. Those of a pair are `prefix` and `item`. #}
{% macro earlier_columns(size) %}prefix{% for i in range(2, size) %}, item_{{ i }}{% endfor %}{% endmacro %}
{% macro set_columns(size) %}{{ earlier_columns(size) ~ ", " if size > 1 }}item{% endmacro %}
