{# One output row is a basket whose place in its table is among the `numbers`. #}
SELECT rowid::INTEGER AS number, *
FROM {{ matching.baskets | ident }}
WHERE rowid >= {{ numbers.start }} AND rowid < {{ numbers.stop }}
