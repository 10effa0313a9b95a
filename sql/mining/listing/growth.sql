{# One output row is a number of perfect extensions, and how many itemsets of one size have as many. #}
SELECT {{ len }}(perfect_items) AS extension_count, count(*) AS itemsets
FROM {{ itemsets | ident }}
GROUP BY extension_count
{% if longer %}
UNION ALL
-- The row with -1 counts the sets of the next size that no perfect extension accounts for.
SELECT -1, count(*) FROM {{ longer | ident }} WHERE NOT perfect
{% endif %}
