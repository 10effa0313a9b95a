{# Reads (group, basket, item) rows. One output row is one of them in no group, where its basket stays its own. #}
SELECT {{ struct }}({{ field("group_id", "group_id") }}, {{ field("basket", "basket") }}) AS basket, item
FROM {{ rows | ident }}
WHERE basket IS NOT NULL
