{# One output row is a block of a pair's bitmap. Each head numbers its baskets with a partner from 0. Those with
   the same partners merge: 13 of them take one bit in each of the bitmaps that weigh 1, 4 and 8. #}
{% from "apply/macros.sql" import holds_id %}
{% set group = "group_id, " if matching.grouped else "" %}
WITH pairs AS (
    SELECT DISTINCT pair, group_id, head, id FROM {{ members | ident }}
),
heads AS (
    SELECT {{ group }}head, bit_or(word_1) AS partners_1, bit_or(word_2) AS partners_2, bit_or(word_3) AS partners_3
    FROM pairs
    JOIN {{ matching.items | ident }} USING (id)
    GROUP BY {{ group }}head
),
projected AS (
    SELECT
        {{ group }}head, word_1 & partners_1 AS held_1, word_2 & partners_2 AS held_2,
        -- The bits tell all of a basket that has no rare partner.
        CASE WHEN word_3 & partners_3 <> 0 THEN ids END AS ids
    FROM (SELECT *, {{ unnest }}(ids) AS head FROM {{ matching.baskets | ident }}) AS baskets
    JOIN heads USING ({{ group }}head)
    WHERE (word_1 & partners_1) | (word_2 & partners_2) | (word_3 & partners_3) <> 0
),
merged AS (
    SELECT {{ group }}head, held_1, held_2, ids, count(*) AS copies FROM projected GROUP BY ALL
),
weighted AS (
    SELECT *, CAST(pow(2, power) AS BIGINT) AS weight
    FROM (SELECT *, {{ unnest }}({{ series(0, "CAST(log2(copies) AS INTEGER)") }}) AS power FROM merged)
),
numbered AS (
    SELECT {{ group }}head, weight, held_1, held_2, ids,
        row_number() OVER (PARTITION BY {{ group }}head, weight ORDER BY head) - 1 AS place
    FROM weighted
    WHERE (copies & weight) <> 0
),
held AS (
    SELECT pair, weight, place
    FROM numbered
    JOIN (SELECT * FROM pairs WHERE id < 128) AS common USING ({{ group }}head)
    WHERE {{ holds_id("held_1", "held_2", "ids") }}
    UNION ALL
    -- A head may have thousands of rare partners, and a basket has few items.
    SELECT pair, weight, place
    FROM (SELECT {{ group }}head, weight, place, {{ unnest }}(ids) AS id FROM numbered) AS listed
    JOIN (SELECT * FROM pairs WHERE id >= 128) AS rare USING ({{ group }}head, id)
)
SELECT
    {% for w in range(words) %}
    bit_or(CASE WHEN place {{ div }} 64 % {{ words }} = {{ w }} THEN {{ bit("place & 63") }} ELSE 0 END)
        AS word_{{ w }},
    {% endfor %}
    pair,
    weight,
    place {{ div }} {{ 64 * words }} AS block
FROM held
GROUP BY pair, weight, block
