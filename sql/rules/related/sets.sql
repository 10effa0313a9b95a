{# One output row is an item, or one of the `most` commonest pairs. #}
SELECT group_id, baskets, {{ list_of("item") }} AS itemset, count FROM {{ items | ident }}
UNION ALL
SELECT heads.group_id, heads.baskets, {{ list_sort(list_of("heads.item, partners.item")) }}, pairs.count
FROM (SELECT prefix, item, count FROM {{ pairs | ident }} ORDER BY count DESC, prefix, item LIMIT {{ most }}) AS pairs
JOIN {{ items | ident }} AS heads ON heads.id = pairs.prefix
JOIN {{ items | ident }} AS partners ON partners.id = pairs.item
