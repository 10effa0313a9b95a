{# One output row is a set, with what each of its items is worth in the baskets that hold it all. #}
WITH totals AS (
    SELECT set_id, id, sum(value) AS value
    FROM (
        SELECT
            set_id,
            unnest(set_ids) AS id,
            unnest(list_transform(set_ids, lambda one: item_values[list_position(ids, one)])) AS value
        FROM (
            {{ fragment("apply/matches.sql") | indent(12) }}
        )
    )
    GROUP BY set_id, id
)
SELECT sets.group_id, sets.itemset, worth.item_values
FROM (
    SELECT set_id, list(value ORDER BY item) AS item_values
    FROM totals
    JOIN {{ matching.items | ident }} USING (id)
    GROUP BY set_id
) AS worth
JOIN {{ matching.sets | ident }} AS sets ON sets.rowid = worth.set_id
