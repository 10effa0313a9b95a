{# Reads the counted items. One output row is a count, and how many items have about that count.
   Counts within 1% of each other merge, so the rows are few however many the items are. #}
SELECT sum(count) / count(*) AS mean_count, count(*) AS items
FROM {{ items | ident }}
GROUP BY floor(100 * ln(count))
ORDER BY mean_count
