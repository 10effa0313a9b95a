{# Reads baskets and the frequent sets of `size` items. One output row is a basket, trimmed for the
   next level: an item of a frequent set one longer lies in at least `size` of the basket's sets. #}
{% set columns %}{% for i in range(1, size + 1) %}item_{{ i }}{{ ", " if not loop.last }}{% endfor %}{% endset %}
WITH held AS (
    SELECT basket, unnest([{{ columns }}]) AS item
    FROM (
        {% filter indent(8, true) %}
        {% include "mining/dhp/subsets.sql" %}
        {% endfilter +%}
    )
    SEMI JOIN {{ sets | ident }} USING ({{ columns }})
),
useful AS (
    SELECT basket, item FROM held GROUP BY basket, item HAVING count(*) >= {{ size }}
)
SELECT list(item) AS items
FROM useful
GROUP BY basket
HAVING count(*) > {{ size }}
