{# Reads frequent pairs. The one output row: how many triples the join would make of them, and how
   often they occur in all. #}
SELECT coalesce(sum(partners * (partners - 1) {{ div }} 2), 0), coalesce(sum(occurrences), 0)
FROM (
    SELECT count(*) AS partners, sum(count) AS occurrences
    FROM {{ pairs | ident }}
    WHERE NOT perfect
    GROUP BY prefix
)
