{# Reads the distinct items. The one output row has, for each size, how many sets they could form in
   all the segments. #}
SELECT
    {% for size in sizes %}
    greatest({{ "(SELECT count(*) FROM %s) * " % (segments | ident) if segments }}items{% for i in range(1, size) %} * (items - {{ i }}) / {{ i + 1 }}{% endfor %}, 1) AS sets_of_{{ size }}{{ "," if not loop.last }}
    {% endfor %}
FROM (SELECT CAST(count(DISTINCT item) AS DOUBLE) AS items FROM {{ item_rows | ident }})
