{# Reads the groups of a draw. One output row is one of them by its id. One that was taken whole risks nothing. #}
SELECT
    {{ "group_keys.group_id" if groups and groups.keys else "drawn.group_id" if grouped else "0" }} AS group_id,
    baskets,
    CAST(sample_baskets AS BIGINT) AS sample_baskets,
    CAST(CASE WHEN bound < {{ lots }} THEN {{ miss_probability | literal }} ELSE 0 END AS DOUBLE) AS miss_probability
FROM {{ drawn | ident }} AS drawn
{{ join_groups(groups, "drawn") if groups }}
