{# One output row is one of a group's `most` commonest items, in order. #}
SELECT group_id, item, count, count::DOUBLE / baskets AS support
FROM {{ items | ident }}
WHERE place <= {{ most }}
ORDER BY group_id, place
