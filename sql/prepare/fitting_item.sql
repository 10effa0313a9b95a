{# One output row, if any, is an item that fits a pattern. #}
SELECT item FROM {{ items | ident }} WHERE {{ is_named("item", [pattern], TEXT) }} LIMIT 1
