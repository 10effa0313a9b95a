{# One output row is a set that is `wanted` in a group or in the group that it is compared with, and not yet `known`. #}
WITH needed AS (
    SELECT group_id, itemset FROM {{ wanted | ident }}
    UNION
    SELECT reference_id, itemset
    FROM {{ wanted | ident }}
    JOIN {{ references | ident }} USING (group_id)
    WHERE reference_id > 0
)
SELECT group_id, itemset
FROM needed
{% if known %}
ANTI JOIN {{ known | ident }} USING (group_id, itemset)
{% endif %}
