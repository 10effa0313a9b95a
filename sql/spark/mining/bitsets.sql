{# Spark has no string of bits, so a bitset is an array of words. #}
SELECT owner, transform(sequence(0, {{ (width - 1) // 64 }}), at -> coalesce(try_element_at(words, at), 0)) AS bitset
FROM (
    SELECT owner, map_from_entries(array_agg(struct(at, word))) AS words
    FROM (
        SELECT owner, {{ shift_right("position", 6) }} AS at, bit_or({{ bit("position & 63") }}) AS word
        FROM members
        GROUP BY owner, at
    )
    GROUP BY owner
)
