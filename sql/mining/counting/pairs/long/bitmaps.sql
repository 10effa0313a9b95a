{# Reads the long baskets. One output row is a block of an item's bitmap, with a bit for each of them. #}
WITH item_words AS (
    SELECT item, word, bit_or(basket_bit) AS bits
    FROM (
        SELECT {{ unnest }}(items) AS item, word, basket_bit
        FROM (
            SELECT items, place {{ div }} 64 AS word, {{ once(bit("place & 63")) }} AS basket_bit
            FROM (
                SELECT items, row_number() OVER (ORDER BY 0 * {{ len }}(items)) - 1 AS place FROM {{ baskets | ident }}
            )
        )
    )
    GROUP BY item, word
)
SELECT
    {% for w in range(words) %}
    bit_or(CASE WHEN word % {{ words }} = {{ w }} THEN bits ELSE 0 END) AS word_{{ w }},
    {% endfor %}
    item::INTEGER AS id,
    word {{ div }} {{ words }} AS block,
    sum(bit_count(bits))::BIGINT AS count
FROM item_words
GROUP BY item, block
