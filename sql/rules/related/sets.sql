{# One output row is an item; or a pair that is among the `most` commonest, or among some item's `best`. #}
WITH kept AS (
    (SELECT prefix, item, count FROM {{ pairs | ident }} ORDER BY count DESC, prefix, item LIMIT {{ most }})
    UNION
    SELECT
        CAST(least(antecedent_key, consequent_key) AS INTEGER),
        CAST(greatest(antecedent_key, consequent_key) AS INTEGER),
        count
    FROM {{ best | ident }}
    WHERE count > 0
)
SELECT group_id, baskets, {{ list_of("item") }} AS itemset, count FROM {{ items | ident }}
UNION ALL
SELECT heads.group_id, heads.baskets, {{ list_sort(list_of("heads.item, partners.item")) }}, kept.count
FROM kept
{% if kin %}
ANTI JOIN {{ kin | ident }} ON antecedent_id = kept.prefix AND consequent_id = kept.item
{% endif %}
JOIN {{ items | ident }} AS heads ON heads.id = kept.prefix
JOIN {{ items | ident }} AS partners ON partners.id = kept.item
