{# Reads results. One output row is a group that has some: how many, and the support at which it
   would still have `wanted`. #}
SELECT group_id, count(*) AS results, {{ nth_largest("support", [wanted, 999999] | min) }} AS last_support
FROM {{ results | ident }}
{% if min_size > 1 %}
WHERE size >= {{ min_size }}
{% endif %}
GROUP BY group_id
