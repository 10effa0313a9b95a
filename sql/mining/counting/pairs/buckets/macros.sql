{# A rare head has one cell for each of its group's `private` commonest items, after `shared` cells
   for all the others. Those are twice 63, so that one word can say which of them may be full. #}
{% set shared = 126 %}
{% macro cell_of(item, buckets) -%}
{% set rank %}{{ buckets.common - 1 }} - ({{ item }}::INTEGER - {{ buckets.rare }}) % {{ buckets.common }}{% endset %}
CASE WHEN {{ rank }} < {{ buckets.private }} THEN {{ shared }} + {{ rank }} ELSE {{ item }} % {{ shared }} END
{%- endmacro %}
{% macro shared_bit(item_or_cell) %}{{ bit(item_or_cell ~ " % " ~ (shared // 2)) }}{% endmacro %}
