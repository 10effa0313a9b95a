{# The one output row has a parent that is also an item of the source, and one that is also a child,
   if there are any. Only ids count, which have digits: two names that are alike mean one thing. #}
SELECT
    min(other) FILTER (other IN (SELECT CAST(source_item AS VARCHAR) FROM {{ lineage | ident }})),
    min(other) FILTER (other IN (SELECT item FROM {{ parents | ident }}))
FROM {{ parents | ident }}
WHERE regexp_matches(other, '^\S*\d\S*$')
