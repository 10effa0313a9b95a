{# Reads sets with their counts on both sides. One output row is one that is frequent on a side. A group's baseline
   goes by the negative of its number. #}
{% for sign, prefix in (("", ""), ("-", "baseline_")) %}
SELECT
    {{ sign }}group_id AS group_id, {{ prefix }}baskets AS baskets, itemset,
    {{ len }}(itemset)::INTEGER AS size, {{ prefix }}count AS count
FROM {{ sets | ident }} AS sets
WHERE {{ reaches("sets." ~ prefix ~ "count", "sets." ~ prefix ~ "baskets", thresholds) }}
{{ "UNION ALL" if not loop.last }}
{% endfor %}
