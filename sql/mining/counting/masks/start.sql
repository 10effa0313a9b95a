{# Reads projected baskets. One output row is one of them, as one bit per partner of its head. #}
SELECT members.prefix, bit_or(partners.bit) AS mask, members.weight
FROM (
    SELECT {{ rowid }} AS basket, prefix, {{ unnest }}(items) AS item, weight
    FROM {{ projection | ident }}
    WHERE prefix IN (SELECT prefix FROM {{ plans | ident }} WHERE plan = 'masks')
) AS members
JOIN {{ partners | ident }} AS partners USING (prefix, item)
GROUP BY members.basket, members.prefix, members.weight
