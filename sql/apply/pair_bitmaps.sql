{# One output row is a block of a pair's bitmap. Each head numbers its baskets with a partner from 0.
   Equal baskets merge: 13 of them take one bit in each of the bitmaps that weigh 1, 4 and 8. #}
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
merged AS (
    SELECT {{ group }}word_1, word_2, word_3, any_value(ids) AS ids, count(*) AS copies
    FROM {{ matching.baskets | ident }}
    -- The bits tell all of a basket that has no rare item.
    GROUP BY {{ group }}word_1, word_2, word_3, CASE WHEN word_3 <> 0 THEN basket END
),
weighted AS (
    SELECT *, CAST(pow(2, power) AS BIGINT) AS weight
    FROM (SELECT *, {{ unnest }}({{ series(0, "CAST(log2(copies) AS INTEGER)") }}) AS power FROM merged)
),
numbered AS (
    SELECT {{ group }}head, weight, ids,
        row_number() OVER (PARTITION BY {{ group }}head, weight ORDER BY head) - 1 AS place
    FROM (SELECT *, {{ unnest }}(ids) AS head FROM weighted WHERE (copies & weight) <> 0) AS baskets
    JOIN heads USING ({{ group }}head)
    WHERE (word_1 & partners_1) | (word_2 & partners_2) | (word_3 & partners_3) <> 0
)
SELECT
    {% for w in range(words) %}
    bit_or(CASE WHEN place {{ div }} 64 % {{ words }} = {{ w }} THEN {{ bit("place & 63") }} ELSE 0 END) AS word_{{ w }},
    {% endfor %}
    pair,
    weight,
    place {{ div }} {{ 64 * words }} AS block
FROM (SELECT {{ group }}head, weight, place, {{ unnest }}(ids) AS id FROM numbered) AS held
JOIN pairs USING ({{ group }}head, id)
WHERE held.id < held.head
GROUP BY pair, weight, block
