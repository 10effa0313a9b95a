{# Reads distinct sets. One output row is one of them with its items' ids and bits; its head, which
   is its rarest item; and its other rare items, for which the bits prove nothing. #}
SELECT *, {{ list_filter }}(set_ids, {{ lambda("id") }} id >= 128 AND id < head) AS rare_ids
FROM (
    SELECT
        group_id, itemset, array_agg(id) AS set_ids, max(id) AS head,
        bit_or(word_1) AS word_1, bit_or(word_2) AS word_2, bit_or(word_3) AS word_3
    FROM (SELECT group_id, itemset, {{ unnest }}(itemset) AS item FROM {{ sets | ident }}) AS members
    JOIN {{ items | ident }} USING (item)
    GROUP BY group_id, itemset
)
