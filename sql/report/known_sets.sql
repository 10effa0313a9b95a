{# One output row is an item or a pair whose count the run kept, or that some of the `rules` give away. #}
WITH known AS (
    SELECT group_id, baskets, list_sort(antecedent || consequent) AS itemset, count
    FROM {{ rules | ident }} WHERE size = 2
    {% for side in ("antecedent", "consequent") %}
    UNION ALL
    SELECT group_id, baskets, list_sort({{ side }}), {{ side }}_count
    FROM {{ rules | ident }} WHERE len({{ side }}) <= 2
    {% endfor %}
    {% if basis %}
    UNION ALL
    -- The report numbers only the groups that have rules.
    SELECT {{ "group_keys.group_id" if groups.keys else "0" }}, baskets, list_sort(CAST(itemset AS VARCHAR[])), count
    FROM {{ basis.sets | ident }} AS sets
    {% if groups.keys %}
    JOIN {{ basis.groups.keys | ident }} AS theirs ON theirs.group_id = sets.group_id
    {{ join_groups(groups, "theirs") | indent(4) }}
    {% endif %}
    {% endif %}
)
SELECT group_id, max(baskets) AS baskets, itemset, CAST(max(count) AS BIGINT) AS count
FROM known
WHERE count > 0 AND group_id IS NOT NULL
GROUP BY group_id, itemset
