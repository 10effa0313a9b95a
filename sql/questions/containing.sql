{# Part of a statement. Reads signed `sets`, each with its rarest item as `anchor`, and signed
   `holders`. One output row is a holder, and the rowid of a set of its segment whose every item it
   has. The signatures reject nearly all others before a list is compared. #}
WITH likely AS (
    SELECT holders.*, sets.rowid AS set_id
    FROM (SELECT *, unnest(items) AS held FROM {{ holders | ident }}) AS holders
    JOIN {{ sets | ident }} AS sets
        ON sets.anchor = holders.held
        {% if segmented %}
        AND sets.segment = holders.segment
        {% endif %}
        AND sets.signature_1 & ~holders.signature_1 = 0
        AND sets.signature_2 & ~holders.signature_2 = 0
)
SELECT likely.*, sets.items AS set_items
FROM likely
JOIN {{ sets | ident }} AS sets ON sets.rowid = likely.set_id
WHERE list_bool_and(list_transform(sets.items, lambda item: list_contains(likely.items, item)))
