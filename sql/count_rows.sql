{# The one output row is the number of rows in a table or view, counted no further than `most`. #}
SELECT count(*) FROM (SELECT 1 FROM {{ table | ident }}{% if most %} LIMIT {{ most }}{% endif %})
