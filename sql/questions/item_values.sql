{# One output row is a set, with what each of its items is worth in the baskets that hold it all. #}
WITH totals AS (
    SELECT set_id, item, sum(value) AS value
    FROM (
        SELECT
            set_id,
            unnest(set_items) AS item,
            unnest(list_transform(set_items, lambda one: item_values[list_position(items, one)])) AS value
        FROM (
            {% filter indent(12, true) %}
            {% include "questions/containing.sql" %}
            {% endfilter +%}
        )
    )
    GROUP BY set_id, item
)
SELECT sets.segment, sets.items, worth.item_values
FROM (SELECT set_id, list(value ORDER BY item) AS item_values FROM totals GROUP BY set_id) AS worth
JOIN {{ sets | ident }} AS sets ON sets.rowid = worth.set_id
