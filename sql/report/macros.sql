{# A total order of scored rules. `order` is the (column, direction) pairs that come first. #}
{% macro best_first(order) -%}
{% for name, direction in order %}{{ name | ident }} {{ direction }} NULLS LAST, {% endfor -%}
evidence DESC NULLS LAST, size, antecedent, consequent, segment
{%- endmacro %}
