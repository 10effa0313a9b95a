{# Reads (basket, item) rows. The one output row is N, the N of the smallest group, and whether any
   row has no basket. #}
{% if group_sizes %}
SELECT
    coalesce(sum(baskets), 0) AS baskets,
    coalesce(min(baskets), 0) AS fewest_baskets,
    EXISTS (SELECT 1 FROM {{ rows | ident }} WHERE basket IS NULL) AS some_lack_basket
FROM {{ group_sizes | ident }}
{% else %}
SELECT count(basket) AS baskets, count(basket) AS fewest_baskets, count(basket) < count(*) AS some_lack_basket
FROM {% if ids %}{{ ids | ident }}{% else %}(SELECT basket FROM {{ rows | ident }} GROUP BY basket){% endif +%}
{% endif %}
