{# One output row is a number of optional items, and how many itemsets of one size have as many. #}
SELECT {{ len }}(optional) AS optional_items, count(*) AS itemsets
FROM {{ itemsets | ident }}
GROUP BY optional_items
{% if longer %}
UNION ALL
-- The row with -1 counts the sets of the next size that no optional item accounts for.
SELECT -1, count(*) FROM {{ longer | ident }} WHERE NOT perfect
{% endif %}
