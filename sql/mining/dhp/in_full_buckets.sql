{# Reads pruned candidates of `size` items, and H_k. One output row is one whose bucket is full enough. #}
SELECT candidates.*
FROM {{ candidates | ident }} AS candidates
JOIN {{ sets | ident }} AS prefixes ON prefixes.id = candidates.prefix
SEMI JOIN {{ buckets.full | ident }}
    ON bucket = {{ bucket(item_columns(size - 1) ~ ", candidates.item", buckets.total) }}
