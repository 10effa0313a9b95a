{# A basket's own 64 random bits, which are the same on any machine and in any order. The top 53 are its lot. #}
{% macro bits_of(basket, seed) %}{{ hash }}({{ hash }}({{ basket }}, {{ seed }})){% endmacro %}

{# One end of Wilson's interval for `hits` out of `trials`. Half a hit more makes it err on the safe side. #}
{% macro interval_end(sign, hits, trials, z) -%}
{% set k %}(CAST({{ hits }} AS DOUBLE) {{ sign }} 0.5){% endset %}
{% set square = (z * z) | literal %}
CASE WHEN {{ k }} > {{ trials }} THEN 1 ELSE
            ({{ k }} + {{ square }} / 2 {{ sign }} {{ z | literal }}
                * sqrt({{ k }} * (1 - {{ k }} / {{ trials }}) + {{ square }} / 4)) / ({{ trials }} + {{ square }})
        END
{%- endmacro %}
