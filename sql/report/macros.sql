{# A total order of scored rules. `order` is the (column, direction) pairs that come first. #}
{% macro best_first(order) -%}
{{ ordered_by(order) ~ ", " if order -}}
evidence DESC NULLS LAST, size, antecedent, consequent, group_id
{%- endmacro %}
