{# One output row is a result, with the --by columns first, under their own names. #}
SELECT
    {% for title in groups.titles %}
    group_keys.carried_{{ loop.index }} AS {{ title | ident }},
    {% endfor %}
    results.* {{ exclude }} (group_id)
FROM {{ results | ident }} AS results
{% if groups.keys %}
JOIN {{ groups.keys | ident }} AS group_keys ON group_keys.group_id = results.group_id
{% endif %}
