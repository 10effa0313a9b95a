{# One output row is a given itemset, with its group's N and the number of baskets that hold it. #}
WITH held AS (
    SELECT set_id, sum(weight) AS count
    FROM (
        {{ fragment("apply/matches.sql") | indent(8) }}
    )
    GROUP BY set_id
)
SELECT
    group_id,
    CAST({{ "coalesce(baskets, 0)" if counts.grouped else counts.baskets }} AS BIGINT) AS baskets,
    itemset,
    {{ len }}(itemset)::INTEGER AS size,
    CAST(coalesce(held.count, 0) AS BIGINT) AS count
FROM {{ matching.sets | ident }} AS sets
LEFT JOIN held ON held.set_id = sets.{{ rowid }}
{% if counts.grouped %}
LEFT JOIN {{ counts.group_sizes | ident }} USING (group_id)
{% endif %}
