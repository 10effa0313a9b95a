{# Reads the items and pairs that a run kept. One output row is one of them, with its items as
   text, under the number that its group has in the report. #}
SELECT
    {{ "ours.group_id" if columns else "0" }} AS group_id,
    sets.baskets,
    CAST(sets.itemset AS VARCHAR[]) AS itemset,
    sets.count
FROM {{ pairs | ident }} AS sets
{% if columns %}
JOIN {{ their_keys | ident }} AS theirs ON theirs.group_id = sets.group_id
JOIN {{ our_keys | ident }} AS ours ON TRUE
    {% for n in range(1, columns + 1) %}
    AND ours.carried_{{ n }} IS NOT DISTINCT FROM theirs.carried_{{ n }}
    {% endfor %}
{% endif %}
