{# Part of narrow.sql and count.sql: each of `sets`, beside its two parents' bitmaps, block by block. #}
JOIN {{ counter.table | ident }} AS earlier ON earlier.id = sets.prefix
JOIN {{ counter.table | ident }} AS later
    ON {{ same_pair(("later.id", "later.block"), ("sets.sibling", "earlier.block")) }}
