{# Reads counted pairs. One output row is a pair in which neither item is an ancestor of the other. #}
SELECT pairs.*
FROM {{ sets | ident }} AS pairs
JOIN {{ items | ident }} AS heads ON heads.id = pairs.prefix
JOIN {{ items | ident }} AS partners ON partners.id = pairs.item
ANTI JOIN {{ related | ident }} AS related ON related.item = heads.item AND related.other = partners.item
