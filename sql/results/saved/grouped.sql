{# Reads what carried.sql gives. One output row is a result with its group and that group's N. #}
SELECT
    {{ "group_keys.group_id" if groups.keys else "0" }} AS group_id,
    CAST(round(CASE
        WHEN results.count > 0 THEN results.count / results.support
        {% if has_leverage %}
        -- Of sides that never meet, the leverage is -nX nY / N^2.
        WHEN leverage < 0 THEN sqrt(antecedent_count::DOUBLE * consequent_count / -leverage)
        {% endif %}
    END) AS BIGINT) AS baskets,
    results.* {{ exclude }} ({{ (["basket"] + groups.columns) | join(", ") }})
FROM {{ results | ident }} AS results
{{ join_groups(groups, "results") }}
