{# Reads baskets and the frequent sets of `size` items. One output row is a basket, trimmed for the
   next level: an item of a frequent set one longer lies in at least `size` of the basket's sets. #}
WITH held AS (
    SELECT basket, {{ unnest }}({{ list_of(item_columns(size)) }}) AS item
    FROM (
        {{ fragment("mining/dhp/subsets.sql") | indent(8) }}
    )
    SEMI JOIN {{ sets | ident }} USING ({{ item_columns(size) }})
),
useful AS (
    SELECT basket, item FROM held GROUP BY basket, item HAVING count(*) >= {{ size }}
)
SELECT array_agg(item) AS items
FROM useful
GROUP BY basket
HAVING count(*) > {{ size }}
