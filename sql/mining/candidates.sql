{# The join and prune steps. Reads the frequent sets of one size, each a prefix and a last item.
   One output row is a candidate: one of those sets, plus the last item of a later sibling. #}
SELECT
    earlier.id AS prefix,
    later.id AS sibling,
    later.item,
    later.bit,
    earlier.count AS prefix_count,
    earlier.prefix AS parent,
    earlier.bit AS prefix_bit
FROM {{ frequent | ident }} AS earlier
JOIN {{ frequent | ident }} AS later
    ON later.prefix = earlier.prefix
    AND earlier.item < later.item
{% if pairs %}
SEMI JOIN {{ pairs | ident }} AS pairs ON pairs.prefix = earlier.item AND pairs.item = later.item
{% endif %}
WHERE NOT earlier.perfect AND NOT later.perfect
