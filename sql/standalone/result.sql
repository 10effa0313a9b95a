{# One output row is a result as the user gets it, in the engine's order. #}
SELECT {% for title in by %}results.segment.by_{{ loop.index }} AS {{ title | ident }}, {% endfor %}results.* {{ exclude }} (segment)
FROM {{ results | ident }} AS results
ORDER BY
    {% for name, direction in order %}
    {{ name | ident }} {{ direction }} NULLS LAST{{ "," if not loop.last }}
    {% endfor %}
