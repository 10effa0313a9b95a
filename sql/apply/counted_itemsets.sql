{# One output row is a given itemset, with its group's N and the number of baskets that hold it. #}
WITH blocks AS (
    SELECT
        set_id,
        weight,
        {% for w in range(words) %}
        {{ "+ " if not loop.first }}bit_count(bit_and(word_{{ w }}))::INTEGER
        {% endfor %}
        AS count
    FROM {{ members | ident }}
    JOIN {{ bitmaps | ident }} USING (pair)
    GROUP BY set_id, weight, block
    -- An item has no row for a block that it is not in.
    HAVING count(*) = min(size) - 1
),
held AS (
    SELECT set_id, sum(weight * count) AS count FROM blocks GROUP BY set_id
    UNION ALL
    SELECT sets.{{ rowid }}, count(*)
    FROM (SELECT *, {{ unnest }}(ids) AS head FROM {{ matching.baskets | ident }}) AS baskets
    JOIN {{ matching.sets | ident }} AS sets USING ({{ "group_id, " if counts.grouped }}head)
    WHERE {{ len }}(set_ids) = 1
    GROUP BY sets.{{ rowid }}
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
