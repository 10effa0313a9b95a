{# Reads the lines of SPMF files. One output row is a basket, with each item under the name that
   an @ITEM line of its file gives it, if one does. #}
{% from "input/splitting.sql" import split %}
WITH names AS (
    SELECT
        fimsql_file,
        regexp_extract(content, '^@ITEM=([^=]*)=(.*)', 1) AS id,
        min(regexp_extract(content, '^@ITEM=([^=]*)=(.*)', 2)) AS name
    FROM {{ lines | ident }}
    WHERE {{ starts_with }}(content, '@ITEM=')
    GROUP BY ALL
),
numbered AS (
    SELECT fimsql_file, basket, {{ unnest }}({{ split("content", " ") }}) AS id
    FROM {{ lines | ident }}
    WHERE left(content, 1) NOT IN ('#', '%', '@')
)
SELECT basket, array_agg(coalesce(name, id)) AS items, fimsql_file
FROM numbered
LEFT JOIN names USING (fimsql_file, id)
GROUP BY fimsql_file, basket
