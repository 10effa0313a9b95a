{# Reads projected baskets. One output row is a block of one set's bitmap. Each head numbers its
   own baskets from 0, so a bitmap is as long as its head is common, not as long as the data. #}
WITH numbered AS (
    SELECT prefix, items, unnest(range(total - weight, total)) AS position
    FROM (
        SELECT *, CAST(sum(weight) OVER (PARTITION BY prefix ROWS UNBOUNDED PRECEDING) AS BIGINT) AS total
        FROM {{ projection | ident }}
        WHERE prefix IN (SELECT prefix FROM {{ plans | ident }} WHERE NOT use_masks)
    )
),
words AS (
    SELECT partners.id, position >> 6 AS word, bit_or(bit_in_word) AS bits
    FROM (
        SELECT prefix, position, 1::UBIGINT << (position & 63)::UBIGINT AS bit_in_word, unnest(items) AS item
        FROM numbered
    )
    JOIN {{ partners | ident }} AS partners USING (prefix, item)
    GROUP BY ALL
)
SELECT
    id,
    word // {{ words }} AS block,
    {% for w in range(words) %}
    bit_or(CASE WHEN word % {{ words }} = {{ w }} THEN bits ELSE 0 END) AS word_{{ w }}{{ "," if not loop.last }}
    {% endfor %}
FROM words
GROUP BY ALL
