{# Reads baskets, and cuts each down to the partners of each head in it. Equal ones then merge.
   One output row is a head with one such kind of basket, and what each item is worth in all of those. #}
{% from "apply/macros.sql" import holds_id %}
{% set rare_held %}list_sort(list_filter(ids, lambda id: list_contains(rare_partners, id))){% endset %}
WITH cut_down AS (
    SELECT
        heads.group_id, head, row_ids, row_values, word_1 & partners_1 AS held_1, word_2 & partners_2 AS held_2,
        {{ once("CASE WHEN word_3 & partners_3 <> 0 THEN " ~ rare_held ~ " END") }} AS rare_held
    FROM (SELECT *, unnest(ids) AS head FROM {{ baskets | ident }})
    JOIN {{ heads | ident }} AS heads USING ({{ "group_id, " if matching.grouped }}head)
    WHERE (word_1 & partners_1) | (word_2 & partners_2) | (word_3 & partners_3) <> 0
),
merged AS (
    SELECT group_id, head, held_1, held_2, rare_held, id, sum(value) AS value
    FROM (SELECT *, unnest(row_ids) AS id, unnest(row_values) AS value FROM cut_down)
    WHERE id = head OR {{ holds_id("held_1", "held_2", "rare_held") }}
    GROUP BY ALL
)
SELECT
    group_id, head, list(id) AS ids, list(value) AS item_values,
    bit_or(word_1) AS word_1, bit_or(word_2) AS word_2, bit_or(word_3) AS word_3
FROM merged
JOIN {{ matching.items | ident }} USING (id)
GROUP BY group_id, head, held_1, held_2, rare_held
