{# One output row is a number of words, and how many rows name the heads whose partners need just so many. #}
SELECT words, sum(row_count)
FROM (
    SELECT prefix AS id, max(place) {{ div }} {{ WIDEST_BITS }} + 1 AS words
    FROM {{ partners | ident }}
    JOIN {{ places | ident }} USING (item)
    GROUP BY prefix
)
JOIN {{ items | ident }} USING (id)
GROUP BY words
