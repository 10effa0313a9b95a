{# Part of a statement. Reads `occurrences`, which are baskets with one `head` each. One output row is
   one of them, with some `columns` of a set of that head whose every item it holds. #}
SELECT baskets.*, {{ columns }}
FROM occurrences AS baskets
JOIN {{ sets | ident }} AS sets
    ON sets.head = baskets.head
    {% if matching.grouped %}
    AND sets.group_id = baskets.group_id
    {% endif %}
    AND (sets.word_1 & ~baskets.word_1) | (sets.word_2 & ~baskets.word_2) | (sets.word_3 & ~baskets.word_3) = 0
-- The bits settle all but the rare items.
WHERE CASE
    WHEN len(rare_ids) = 0 THEN TRUE
    ELSE len(list_filter(rare_ids, lambda id: NOT list_contains(ids, id))) = 0
END
