{# One output row is an item of some itemset, or on either side of some rule. #}
SELECT DISTINCT item
FROM (SELECT {{ unnest }}({{ joined(*sides) if sides[1:] else sides[0] }}) AS item FROM {{ results | ident }})
