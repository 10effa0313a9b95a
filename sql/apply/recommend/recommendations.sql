{# One output row is an item to offer with a basket, and the rule behind it. #}
SELECT
    offers.group_id,
    {% if many_baskets %}
    basket,
    {% endif %}
    chosen.rank,
    {{ columns | map("ident") | join(", ") }}{{ ", len(antecedent) = 0 AS filled" if fill }}
FROM (
    SELECT basket, unnest(offers) AS offer, generate_subscripts(offers, 1)::INTEGER AS rank
    FROM {{ best | ident }}
) AS chosen
JOIN {{ offers | ident }} AS offers USING (offer)
