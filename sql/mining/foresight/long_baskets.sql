{# Reads baskets as lists of ids. One output row is one that is long enough and holds the `item`, if any. #}
SELECT items
FROM {{ baskets | ident }}
WHERE {{ len }}(items) >= {{ shortest }}
{% if item is not none %}
    AND array_contains(items, {{ item }})
{% endif %}
