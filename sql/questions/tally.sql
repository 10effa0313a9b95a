{# Reads results. The one output row: the fewest in any segment that a lower support could add to,
   and the support at which every segment would still have `wanted`. #}
WITH counted AS (
    SELECT segment, count(*) AS results, {{ nth_largest("support", [wanted, 999999] | min) }} AS last_support
    FROM {{ results | ident }}
    {% if min_size > 1 %}
    WHERE size >= {{ min_size }}
    {% endif %}
    GROUP BY segment
)
SELECT min(coalesce(results, 0)), min(last_support)
{% if segments %}
FROM {{ segments | ident }}
LEFT JOIN counted USING (segment)
WHERE 1 / baskets < {{ support | literal }}
{% else %}
FROM (SELECT 0 AS segment) LEFT JOIN counted USING (segment)
{% endif %}
