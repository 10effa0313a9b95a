{# Reads baskets and their projection. One output row is an item of a set, with what it is worth in the
   baskets that hold the whole set. #}
{% set group = "group_id, " if matching.grouped else "" %}
WITH occurrences AS (
    FROM {{ projection | ident }}
),
matches AS (
    {{ fragment("apply/matches.sql", sets=matching.sets, columns="sets.rowid AS set_id, set_ids") | indent(4) }}
)
SELECT set_id, id, sum(item_values[list_position(ids, id)]) AS value
FROM (SELECT set_id, ids, item_values, unnest(set_ids) AS id FROM matches WHERE len(set_ids) > 1)
GROUP BY ALL
UNION ALL
-- The projection leaves out a head's baskets that hold no partner.
SELECT set_id, id, sum(value)
FROM (SELECT {{ group }}unnest(row_ids) AS id, unnest(row_values) AS value FROM {{ baskets | ident }})
JOIN (
    SELECT rowid AS set_id, group_id, head AS id FROM {{ matching.sets | ident }} WHERE len(set_ids) = 1
) USING ({{ group }}id)
GROUP BY ALL
