{# Part of frequent.sql. One output row is a candidate with its count. #}
SELECT candidates.{{ rowid }} AS id, sum(weight)::BIGINT AS count
FROM {{ plan.table | ident }} AS masks
JOIN {{ candidates | ident }} AS candidates ON candidates.prefix = masks.prefix
WHERE masks.mask & candidates.bit <> 0
GROUP BY candidates.{{ rowid }}
