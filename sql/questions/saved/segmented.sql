{# Reads what carried.sql gives. One output row is a result with its segment and that segment's N. #}
SELECT
    {{ "segments.segment" if keys else "0" }} AS segment,
    CAST(round(results.count / results.support) AS BIGINT) AS baskets,
    results.* EXCLUDE (basket{% for key in keys %}, {{ key }}{% endfor %})
FROM {{ results | ident }} AS results
{% for key in keys %}
{{ "JOIN %s AS segments ON" % (segment_keys | ident) if loop.first else "    AND" }} segments.{{ key }} IS NOT DISTINCT FROM results.{{ key }}
{% endfor %}
