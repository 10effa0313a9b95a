{# Part of narrow.sql and count.sql: each of `sets`, beside its two parents' bitmaps, block by block. #}
JOIN {{ plan.table | ident }} AS earlier ON earlier.id = sets.prefix
JOIN {{ plan.table | ident }} AS later
    ON {{ same_pair(("later.id", "later.block"), ("sets.sibling", "earlier.block")) }}
