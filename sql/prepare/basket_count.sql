{# Reads (basket, item) rows. The one output row is N, the N of the smallest group, and how many
   rows have no basket. #}
SELECT
    {% if group_sizes %}
    (SELECT coalesce(sum(baskets), 0) FROM {{ group_sizes | ident }}) AS baskets,
    (SELECT coalesce(min(baskets), 0) FROM {{ group_sizes | ident }}) AS fewest_baskets,
    {% else %}
    count(DISTINCT basket) AS baskets,
    baskets AS fewest_baskets,
    {% endif %}
    count(*) - count(basket) AS rows_without_basket
FROM {{ rows | ident }}
