{# Reads the frequent sets of `size` items, ascending across the columns. One output row is one of
   Apriori's candidates for the next level. Its count is that of its rarest subset in `sets`: the
   highest threshold at which it is a candidate. #}
SELECT
    least(
        {% for dropped in range(1, size) %}
        without_{{ dropped }}.count,
        {% endfor %}
        earlier.count,
        later.count
    ) AS count
FROM {{ sets | ident }} AS earlier
JOIN {{ sets | ident }} AS later
    ON earlier.item_{{ size }} < later.item_{{ size }}
    {% for i in range(1, size) %}
    AND earlier.item_{{ i }} = later.item_{{ i }}
    {% endfor %}
{% for dropped in range(1, size) %}
JOIN {{ sets | ident }} AS without_{{ dropped }}
    ON without_{{ dropped }}.item_{{ size }} = later.item_{{ size }}
    {% for i in range(1, size) %}
    AND without_{{ dropped }}.item_{{ i }} = earlier.item_{{ i if i < dropped else i + 1 }}
    {% endfor %}
{% endfor %}
