{# Reads the distinct items. One output row is one that is not excluded. #}
SELECT * FROM {{ counts.item_rows | ident }} WHERE NOT array_contains({{ named(excluded, item_type) }}, item)
