{# One output row is an antecedent with the items that it offers, and the best rule's number for each. #}
SELECT sets.*, offered_ids, offers
FROM {{ matching.sets | ident }} AS sets
JOIN (
    SELECT group_id, antecedent AS itemset, list(id) AS offered_ids, list(offer) AS offers
    FROM (SELECT group_id, antecedent, item, min(offer)::INTEGER AS offer FROM {{ offers | ident }} GROUP BY ALL)
    JOIN {{ matching.items | ident }} USING (item)
    GROUP BY ALL
) USING (group_id, itemset)
