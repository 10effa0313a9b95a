{# Part of cut_down.sql. Reads one `batch` of the baskets. A basket's partners are a few words of bits, and
   so are a head's, so that ANDs tell which of a head's baskets hold the same partners.
   One output row is a head with one of each such kind, and how many they are. #}
{% set words = range(words) %}
WITH batch AS {{ not_materialized }}(
    SELECT {{ rowid }} {{ div }} {{ batches }} AS basket, items
    FROM {{ baskets | ident }}
    WHERE {{ rowid }} % {{ batches }} = {{ batch }}
),
basket_words AS (
    SELECT basket{% for w in words %}, bit_or(word_{{ w }}) AS word_{{ w }}{% endfor +%}
    FROM (SELECT basket, {{ unnest }}(items) AS item FROM batch)
    JOIN {{ item_words | ident }} USING (item)
    GROUP BY basket
    HAVING count(*) >= {{ least_partners }}
),
held AS (
    SELECT prefix, basket{% for w in words %}, baskets.word_{{ w }} & heads.word_{{ w }} AS held_{{ w }}{% endfor +%}
    FROM (SELECT basket_words.*, {{ unnest }}(items) AS head FROM batch JOIN basket_words USING (basket)) AS baskets
    JOIN {{ word_heads | ident }} AS heads ON heads.prefix = baskets.head
),
kinds AS (
    SELECT prefix, any_value(basket) AS basket, count(*) AS weight
    FROM held
    GROUP BY prefix{% for w in words %}, held_{{ w }}{% endfor +%}
)
SELECT prefix, bitset, items, weight
FROM batch
JOIN kinds USING (basket)
JOIN {{ filters | ident }} USING (prefix)
