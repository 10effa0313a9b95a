{# Part of a statement. Reads signed `sets`, each with its rarest item as `anchor`, and signed
   `holders`. One output row is a holder, and the rowid of a set whose every item it has and whose
   `same` columns it shares. The signatures reject nearly all others before a list is compared. #}
WITH likely AS (
    SELECT holders.*, sets.rowid AS set_id
    FROM (SELECT *, unnest(items) AS held FROM {{ holders | ident }}) AS holders
    JOIN {{ sets | ident }} AS sets
        ON sets.anchor = holders.held
        {% for column in same %}
        AND sets.{{ column }} = holders.{{ column }}
        {% endfor %}
        AND sets.signature_1 & ~holders.signature_1 = 0
        AND sets.signature_2 & ~holders.signature_2 = 0
        {% if proper %}
        AND len(sets.items) < len(holders.items)
        {% endif %}
)
SELECT likely.*, sets.items AS set_items
FROM likely
JOIN {{ sets | ident }} AS sets ON sets.rowid = likely.set_id
WHERE list_bool_and(list_transform(sets.items, lambda item: list_contains(likely.items, item)))
