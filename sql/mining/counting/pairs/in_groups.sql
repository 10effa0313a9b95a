{# Reads baskets as lists of ids. One output row is a basket in a group that has heads in the `block`. #}
{% from "mining/counting/pairs/macros.sql" import in_block %}
SELECT items
FROM {{ baskets | ident }}
WHERE {{ element("items", 1) }} IN (
    SELECT id::{{ key_type(items.rows) }}
    FROM {{ items | ident }}
    WHERE group_id IN (SELECT group_id FROM {{ items | ident }} WHERE {{ in_block("id", block) }})
)
