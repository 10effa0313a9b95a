{# Reads the baskets' groups. The one output row, if any, counts the baskets whose group has no rules. #}
SELECT baskets FROM {{ group_sizes | ident }} WHERE group_id = 0
