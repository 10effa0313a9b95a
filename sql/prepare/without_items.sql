{# Reads the distinct items. One output row is one that is not excluded. #}
SELECT * FROM {{ counts.item_rows | ident }} WHERE NOT {{ is_named("item", excluded, item_type) }}
