{# Reads one level's frequent sets, and those of the level before as columns.
   One output row is a frequent set with its item ids ascending across the columns. #}
SELECT
    frequent.id,
    {% for i in range(1, size) %}
    shorter.item_{{ i }},
    {% endfor %}
    frequent.item AS item_{{ size }}
FROM {{ frequent | ident }} AS frequent
{% if size > 1 %}
JOIN {{ shorter | ident }} AS shorter ON shorter.id = frequent.prefix
{% endif %}
