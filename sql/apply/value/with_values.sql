{# Reads what each item of a set is worth. One output row is a result, with the value of each of its
   lists of items and, `with_total`, of them all. #}
WITH worth AS (
    SELECT set_id, list(item) AS items, list(coalesce(value, 0)) AS item_values
    FROM {{ totals | ident }}
    JOIN {{ matching.items | ident }} USING (id)
    GROUP BY set_id
)
SELECT
    results.*,
    {% for name, side in sides.items() %}
    list_sum(list_transform(results.{{ side }}, lambda item: item_values[list_position(worth.items, item)]))::DOUBLE
        AS {{ name }}{{ "," if with_total or not loop.last }}
    {% endfor %}
    {% if with_total %}
    list_sum(item_values)::DOUBLE AS value
    {% endif %}
FROM {{ results | ident }} AS results
JOIN (SELECT rowid AS set_id, group_id, itemset AS all_items FROM {{ matching.sets | ident }}) AS sets
    ON sets.group_id = results.group_id AND sets.all_items = {{ items_on(sides.values() | list) }}
JOIN worth USING (set_id)
