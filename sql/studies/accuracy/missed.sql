{# One output row is an itemset that a setting missed, with the number of its runs that did. #}
SELECT algorithm, sample, relaxation, itemset, size, count, rank, misses.frequent, count(*) AS misses
FROM {{ misses | ident }} AS misses
JOIN {{ outcomes | ident }} USING (run)
GROUP BY algorithm, sample, relaxation, itemset, size, count, rank, misses.frequent
