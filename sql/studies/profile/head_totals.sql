{# Reads the heads. One output row is a rung: how many pairs its items form in all the baskets,
   and whether every head of it is drawn with all its baskets. #}
SELECT rungs.min_count, sum(all_pairs) AS pairs, bool_and(weight = 1 AND baskets = count) AS whole
FROM (SELECT unnest({{ counts | literal }}) AS min_count) AS rungs
JOIN {{ heads | ident }} AS heads ON heads.count >= rungs.min_count
GROUP BY rungs.min_count
