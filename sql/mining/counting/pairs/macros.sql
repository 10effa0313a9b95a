{# A block of the table of pairs is a grid with a row for each head in the range `heads`.
   A remainder tells those heads apart. It also proves a key's range, so that it can index an array. #}
{% macro row_of(head, block) %}{{ head }} % {{ block.heads | length }}{% endmacro %}
{% macro head_of(row, block) -%}
{% set rows = block.heads | length %}
({{ block.heads.start }} + ({{ row }}::INTEGER + {{ -block.heads.start % rows }}) % {{ rows }})::INTEGER
{%- endmacro %}
{% macro in_block(head, block) %}{{ head }} BETWEEN {{ block.heads.start }} AND {{ block.heads.stop - 1 }}{% endmacro %}
