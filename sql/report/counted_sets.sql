{# Reads the items and pairs that a run kept. One output row is one of them, with its items as
   text, under the number that its group has in the report, if it has one. #}
SELECT
    {{ "group_keys.group_id" if groups.keys else "0" }} AS group_id,
    sets.baskets,
    CAST(sets.itemset AS VARCHAR[]) AS itemset,
    sets.count
FROM {{ basis.sets | ident }} AS sets
{% if groups.keys %}
JOIN {{ basis.groups.keys | ident }} AS theirs ON theirs.group_id = sets.group_id
{{ join_groups(groups, "theirs") }}
{% endif %}
