{# Reads (basket, item) rows. One output row is an item, with the number of rows that name it.
   Repeats make that an upper bound on its count. #}
SELECT {{ "group_id, " if grouped }}item, count(*) AS row_count
FROM {{ rows | ident }}
{% if some_lack_basket %}
WHERE basket IS NOT NULL
{% endif %}
GROUP BY ALL
HAVING item IS NOT NULL
