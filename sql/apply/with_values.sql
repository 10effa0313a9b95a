{# One output row is a result, with the value of each of its lists of items. #}
SELECT
    results.*,
    {% for name, side in sides.items() %}
    list_sum(list_transform(results.{{ side }}, lambda item: item_values[list_position(worth.items, item)]))::DOUBLE
        AS {{ name }}{{ "," if not loop.last }}
    {% endfor %}
FROM {{ results | ident }} AS results
JOIN {{ item_values | ident }} AS worth (group_id, items, item_values)
    ON worth.group_id = results.group_id AND worth.items = {{ items_on(sides.values() | list) }}
