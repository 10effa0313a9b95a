{# One output row is one of the `top` best results of its segment. #}
{% set ranking %}{% for name, direction in order %}{{ name | ident }} {{ direction }} NULLS LAST{{ ", " if not loop.last }}{% endfor %}{% endset %}
SELECT *
FROM {{ results | ident }}
{% if segmented %}
QUALIFY row_number() OVER (PARTITION BY segment ORDER BY {{ ranking }}) <= {{ top }}
{% else %}
ORDER BY {{ ranking }}
LIMIT {{ top }}
{% endif %}
