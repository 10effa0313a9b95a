{# Reads projected baskets. One output row is a block of one set's bitmap. Each head numbers its
   own baskets from 0, so a bitmap is as long as its head is common, not as long as the data.
   Equal baskets get consecutive numbers, and so fill a run of bits in each word that they reach. #}
WITH numbered AS (
    SELECT
        prefix,
        items,
        CAST(sum(weight) OVER (PARTITION BY prefix ROWS UNBOUNDED PRECEDING) AS BIGINT) - 1 AS highest,
        weight
    FROM {{ projection | ident }}
    WHERE prefix IN (SELECT prefix FROM {{ plans | ident }} WHERE NOT use_masks)
),
runs AS (
    SELECT prefix, items, word, {{ once(xor(
        shift_right(ALL_BITS, "greatest(lowest - 64 * word, 0)"),
        shift_right(shift_right(ALL_BITS, "least(highest - 64 * word, 63)"), 1)
    )) }} AS run
    FROM (
        SELECT *, {{ unnest }}({{ series(shift_right("lowest", 6), shift_right("highest", 6)) }}) AS word
        FROM (SELECT *, highest - weight + 1 AS lowest FROM numbered)
    )
),
words AS (
    SELECT partners.id, word, bit_or(run) AS bits
    FROM (SELECT prefix, word, run, {{ unnest }}(items) AS item FROM runs) AS members
    JOIN {{ partners | ident }} AS partners USING (prefix, item)
    GROUP BY ALL
)
SELECT
    id,
    word {{ div }} {{ words }} AS block,
    {% for w in range(words) %}
    bit_or(CASE WHEN word % {{ words }} = {{ w }} THEN bits ELSE 0 END) AS word_{{ w }}{{ "," if not loop.last }}
    {% endfor %}
FROM words
GROUP BY ALL
