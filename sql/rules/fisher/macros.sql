{% macro log_choose(n, k) -%}
{% set rest %}{{ n }} - ({{ k }}){% endset %}
({{ lgamma(n ~ " + 1") }} - {{ lgamma(k ~ " + 1") }} - {{ lgamma(rest ~ " + 1") }})
{%- endmacro %}

{# The logarithm of the ways to draw nX of N, so that `hits` of them are among those `marked`. #}
{% macro log_ways(hits) -%}
({{ log_choose("marked", hits) }}
            + {{ log_choose("N - marked", "nX - (" ~ hits ~ ")") }})
{%- endmacro %}
