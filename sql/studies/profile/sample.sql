{# Reads (basket, item) rows. One output row is an item of a sampled basket, and how many rows say
   so. Hashing the id keeps baskets whole, whatever the thread count or the order of the rows. #}
SELECT basket, item, count(*) AS row_count
FROM {{ rows | ident }}
WHERE basket IS NOT NULL
    {% if share < 1 %}
    AND hash(basket) < {{ (share * 2 ** 64) | int }}::UBIGINT
    {% endif %}
GROUP BY basket, item
