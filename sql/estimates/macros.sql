{# Joins the table of `groups` to rows that have the same `keys`. #}
{% macro join_on_keys(groups, keys) %}
{% for key in keys if groups %}
{% if loop.first %}LEFT JOIN {{ groups | ident }} AS known ON{% else %}AND{% endif +%}
    known.{{ key }} IS NOT DISTINCT FROM source.{{ key }}
{% endfor %}
{% endmacro %}

{# One end of Wilson's interval for `hits` out of `trials`. Half a hit more makes it err on the safe side. #}
{% macro interval_end(sign, hits, trials, z) -%}
{% set k %}(CAST({{ hits }} AS DOUBLE) {{ sign }} 0.5){% endset %}
{% set square = (z * z) | literal %}
CASE WHEN {{ k }} > {{ trials }} THEN 1 ELSE
            ({{ k }} + {{ square }} / 2 {{ sign }} {{ z | literal }}
                * sqrt({{ k }} * (1 - {{ k }} / {{ trials }}) + {{ square }} / 4)) / ({{ trials }} + {{ square }})
        END
{%- endmacro %}
