{# One output row is one of the `top` best results of its segment. #}
{% set ranking %}{% for name, direction in order %}{{ name | ident }} {{ direction }} NULLS LAST{{ ", " if not loop.last }}{% endfor %}{% endset %}
{% if segmented %}
SELECT * {{ exclude }} (place)
FROM (SELECT *, row_number() OVER (PARTITION BY segment ORDER BY {{ ranking }}) AS place FROM {{ results | ident }})
WHERE place <= {{ top }}
{% else %}
SELECT * FROM {{ results | ident }} ORDER BY {{ ranking }} LIMIT {{ [top, 2 ** 31 - 1] | min }}
{% endif %}
