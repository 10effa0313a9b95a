{# The join step. Reads the frequent sets of one size, each a prefix and a last item.
   One output row is a candidate: one of those sets, plus the last item of a later sibling. #}
{% include "mining/candidate_columns.sql" +%}
FROM {{ (prefixes or frequent) | ident }} AS earlier
JOIN {{ frequent | ident }} AS later
    ON later.prefix = earlier.prefix
    {% if rarest_first %}
    -- Within a family the rarest set takes the most extensions, which leaves fewer candidates.
    AND (earlier.count < later.count OR (earlier.count = later.count AND earlier.item < later.item))
    {% else %}
    AND earlier.item < later.item
    {% endif %}
{% if pairs %}
SEMI JOIN {{ pairs | ident }} AS pairs
    ON pairs.prefix = least(earlier.item, later.item) AND pairs.item = greatest(earlier.item, later.item)
{% endif %}
WHERE NOT earlier.perfect AND NOT later.perfect
