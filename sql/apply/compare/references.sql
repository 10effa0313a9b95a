{# One output row is a group to compare, with the group that it is compared with: the `baseline`, or else the only
   other one. Group 0 stands for all the other baskets. #}
{% set sizes = counts.group_sizes | ident %}
{% if baseline is none and counts.group_sizes.rows > 2 %}
SELECT group_id, baskets, 0 AS reference_id, {{ counts.baskets }} - baskets AS baseline_baskets FROM {{ sizes }}
{% else %}
SELECT own.group_id, own.baskets, other.group_id AS reference_id, other.baskets AS baseline_baskets
FROM {{ sizes }} AS own
JOIN {{ sizes }} AS other ON other.group_id <> own.group_id
{% if baseline is not none %}
WHERE other.group_id = {{ baseline }}
{% endif %}
{% endif %}
