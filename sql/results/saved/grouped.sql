{# Reads what carried.sql gives. One output row is a result with its group and that group's N. #}
SELECT
    {{ "group_keys.group_id" if groups.keys else "0" }} AS group_id,
    CAST(round(results.count / results.support) AS BIGINT) AS baskets,
    results.* EXCLUDE ({{ (["basket"] + groups.columns) | join(", ") }})
FROM {{ results | ident }} AS results
{{ join_groups(groups, "results") }}
