{# Reads the frequent sets that grew from drawn ones. The one output row is how many sets they stand
   for, and at least how many itemsets. #}
SELECT coalesce(sum(weight), 0), coalesce(sum(weight * pow(2, least(extensions, 60))), 0)
FROM {{ sets | ident }} AS sets
JOIN {{ drawn | ident }} AS drawn ON drawn.id = sets.prefix
