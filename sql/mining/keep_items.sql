{# Reads baskets as lists of ids. One output row is a basket with only the `kept` items, if it
   still has at least `shortest`. #}
WITH filter AS (
    SELECT bitstring_agg(item, 0, {{ item_count }}) AS is_kept FROM {{ kept | ident }}
),
filtered AS (
    SELECT list_filter(items, lambda item: get_bit(is_kept, item) = 1) AS items
    FROM {{ baskets | ident }}, filter
)
SELECT items FROM filtered WHERE len(items) >= {{ shortest }}
