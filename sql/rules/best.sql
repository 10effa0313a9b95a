{# One output row is one of the `top` best results of its group. #}
{% if grouped %}
SELECT * {{ exclude }} (place)
FROM (
    SELECT *, row_number() OVER (PARTITION BY group_id ORDER BY {{ ordered_by(order) }}) AS place
    FROM {{ results | ident }}
)
WHERE place <= {{ top }}
{% else %}
SELECT * FROM {{ results | ident }} ORDER BY {{ ordered_by(order) }} LIMIT {{ [top, 2 ** 31 - 1] | min }}
{% endif %}
