{# One output row is a result, with the --by columns first, under their own names. #}
SELECT
    {% for title in by %}
    segments.carried_{{ loop.index }} AS {{ title | ident }},
    {% endfor %}
    results.* {{ exclude }} (segment)
FROM {{ results | ident }} AS results
{% if by %}
JOIN {{ segment_keys | ident }} AS segments ON segments.segment = results.segment
{% endif %}
