{# Reads pruned candidates of `size` items, and H_k. One output row is one whose bucket is full enough. #}
SELECT candidates.*
FROM {{ candidates | ident }} AS candidates
JOIN {{ sets | ident }} AS prefixes ON prefixes.id = candidates.prefix
SEMI JOIN {{ full_buckets | ident }}
    ON bucket = hash({% for i in range(1, size) %}item_{{ i }}, {% endfor %}candidates.item) % {{ buckets }}
