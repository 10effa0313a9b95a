{# Reads the bitmaps of the level before. One output row is a block of the bitmap of a frequent
   set that some candidate needs. #}
SELECT
    sets.id,
    earlier.block,
    {% for w in range(plan.words) %}
    earlier.word_{{ w }} & later.word_{{ w }} AS word_{{ w }}{{ "," if not loop.last }}
    {% endfor %}
FROM (
    SELECT id, prefix, sibling
    FROM {{ frequent | ident }}
    WHERE id IN (SELECT {{ unnest }}({{ list_of("prefix, sibling") }}) FROM {{ candidates | ident }})
) AS sets
{% include "mining/counting/bitmaps/parents.sql" %}
