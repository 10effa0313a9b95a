{# Part of narrow.sql and count.sql: each of `sets`, beside its two parents' bitmaps, block by block.
   One combined key keeps the planner from joining the bitmaps on the block alone. #}
JOIN {{ counter.table | ident }} AS earlier ON earlier.id = sets.prefix
JOIN {{ counter.table | ident }} AS later
    ON later.id + later.block * 4294967296 = sets.sibling + earlier.block * 4294967296
