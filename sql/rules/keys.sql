{# How the key of one itemset follows from those of others. #}
{% set empty_key = "0::" ~ WORD %}

{# The key of the union of two sets that share no item. #}
{% macro key_with(key, other) %}{{ xor(key, other) }}{% endmacro %}

{# The key of a set less one of its subsets. #}
{% macro key_without(key, subset) %}{{ xor(key, subset) }}{% endmacro %}
