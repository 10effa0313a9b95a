{# Reads sets. One output row is the head of some, with its partners: all their other items. #}
SELECT
    group_id, head,
    bit_or(word_1) AS partners_1, bit_or(word_2) AS partners_2, bit_or(word_3) AS partners_3,
    list(id) FILTER (id >= 128) AS rare_partners
FROM (SELECT DISTINCT group_id, head, unnest(set_ids) AS id FROM {{ matching.sets | ident }})
JOIN {{ matching.items | ident }} USING (id)
WHERE id <> head
GROUP BY ALL
