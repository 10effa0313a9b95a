{# One output row is a result, with the value of each of its lists of items. #}
SELECT
    results.*,
    {% for name, side in sides.items() %}
    list_sum(list_transform({{ side }}, lambda item: item_values[list_position(worth.items, item)]))::DOUBLE
        AS {{ name }}{{ "," if not loop.last }}
    {% endfor %}
FROM {{ results | ident }} AS results
JOIN {{ item_values | ident }} AS worth ON worth.segment = results.segment AND worth.items = {{ items }}
