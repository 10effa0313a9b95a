{# Reads the baskets' segments. The one output row, if any, counts the baskets whose group has no rules. #}
SELECT baskets FROM {{ segments | ident }} WHERE segment = 0
