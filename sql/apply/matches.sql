{# Part of a statement. One output row is a basket, with a set of its group whose every item it holds.
   A set meets only the baskets that hold its head, and the bits settle nearly all of those. #}
SELECT baskets.*, sets.{{ rowid }} AS set_id, sets.set_ids
FROM (SELECT *, {{ unnest }}(ids) AS held FROM {{ matching.baskets | ident }}) AS baskets
JOIN {{ matching.sets | ident }} AS sets
    ON sets.head = baskets.held
    {% if matching.grouped %}
    AND sets.group_id = baskets.group_id
    {% endif %}
    AND (sets.word_1 & ~baskets.word_1) | (sets.word_2 & ~baskets.word_2) | (sets.word_3 & ~baskets.word_3) = 0
WHERE CASE
    WHEN {{ len }}(rare_ids) = 0 THEN TRUE
    ELSE {{ len }}({{ list_filter }}(rare_ids, {{ lambda("id") }} NOT array_contains(ids, id))) = 0
END
