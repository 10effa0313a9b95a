{# One output row is a size of itemset: how many are frequent, and how many of them this run missed. #}
WITH true_levels AS (
    SELECT size, count(*) AS frequent FROM {{ truth | ident }} GROUP BY size
),
missed_levels AS (
    SELECT size, count(*) AS missed FROM {{ misses | ident }} WHERE run = {{ run }} GROUP BY size
)
SELECT {{ run }} AS run, size, frequent, coalesce(missed, 0) AS missed
FROM true_levels
LEFT JOIN missed_levels USING (size)
