{# Reads at most 64 items. One output row is a candidate of one item, whose prefix is empty. #}
SELECT
    0 AS prefix,
    NULL::BIGINT AS sibling,
    id AS item,
    {{ bit("id") }} AS bit,
    {{ basket_count }}::BIGINT AS prefix_count
FROM {{ items | ident }}
