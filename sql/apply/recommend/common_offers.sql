{# One output row is a group's offers that need no antecedent, the best first, with their items' ids.
   A basket rules out no more of them than it has items. #}
SELECT group_id, list(id ORDER BY offer) AS offered_ids, list(offer::INTEGER ORDER BY offer) AS offers
FROM (
    SELECT group_id, id, offer
    FROM {{ offers | ident }}
    JOIN {{ matching.items | ident }} USING (item)
    WHERE len(antecedent) = 0
    QUALIFY row_number() OVER (PARTITION BY group_id ORDER BY offer) - {{ top }}::HUGEINT
        <= (SELECT max(len(ids)) FROM {{ matching.baskets | ident }})
)
GROUP BY group_id
