{# Reads sets that reach the lowest count of any group. One output row is a set that is frequent
   in its own. Each group has an empty set of its own, from which its items grow. #}
SELECT
    {% if size == 1 %}
    sets.id, items.group_id AS prefix, sets.item, count, {{ skips_perfect | literal }} AND count = baskets AS perfect
    {% else %}
    sets.*
    {% endif %}
FROM {{ sets | ident }} AS sets
JOIN {{ items | ident }} AS items ON items.id = sets.item
{% if own_counts %}
WHERE sets.count >= items.min_count
{% elif support %}
WHERE sets.count::DOUBLE / items.baskets >= {{ support | literal }}
{% endif %}
