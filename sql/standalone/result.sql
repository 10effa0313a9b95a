{# One output row is a result as the user gets it, in the engine's order. #}
SELECT {% for title in by %}results.group_id.by_{{ loop.index }} AS {{ title | ident }}, {% endfor -%}
    results.* {{ exclude }} (group_id)
FROM {{ results | ident }} AS results
ORDER BY {{ ordered_by(order) }}
