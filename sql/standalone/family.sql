{# Reads the distinct items. One output row is all there is: for each size, how many sets they could
   form in all the groups, among which the significance is shared. #}
{% set groups %}{% if source.grouped %}(SELECT count(*) FROM {{ source.totals | ident }}) * {% endif %}{% endset %}
SELECT
    {% for size in sizes %}
    greatest({{ groups }}items{% for i in range(1, size) %} * (items - {{ i }}) / {{ i + 1 }}{% endfor %}, 1)
        AS sets_of_{{ size }}{{ "," if not loop.last }}
    {% endfor %}
FROM (SELECT CAST(count(DISTINCT item) AS DOUBLE) AS items FROM {{ source.item_rows | ident }})
