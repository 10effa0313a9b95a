{# Reads what each group found. One output row is a group to compare, with the `columns` of something that it found
   or that is among `theirs`, its reference's. A count in all the baskets bounds that in the other ones. #}
SELECT group_id, {{ columns }} FROM {{ found | ident }} SEMI JOIN {{ references | ident }} USING (group_id)
UNION
SELECT compared.group_id, {{ columns }}
FROM {{ references | ident }} AS compared
JOIN {{ theirs | ident }} AS theirs ON theirs.group_id = reference_id
{% if thresholds %}
WHERE {{ reaches("theirs.count", "baseline_baskets", thresholds) }}
{% endif %}
