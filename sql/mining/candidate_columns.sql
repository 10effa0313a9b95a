{# Part of a statement: the candidate that two frequent siblings, `earlier` and `later`, make. #}
SELECT
    earlier.id AS prefix,
    later.id AS sibling,
    later.item,
    later.bit,
    earlier.count AS prefix_count,
    earlier.prefix AS parent,
    earlier.bit AS prefix_bit
