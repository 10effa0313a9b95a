{# Reads masks whose bits are item ids. One output row is one of them as a list of ids. #}
SELECT
    prefix,
    {{ list_filter }}({{ range(item_count) | list | literal }}, {{ lambda("id") }} mask & {{ bit("id") }} <> 0)
        AS items,
    weight
FROM {{ masks | ident }}
