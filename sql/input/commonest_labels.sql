{# Reads rows with an item and a `label`. One output row is an item with the label that most of its
   rows give it, both as text. #}
{% from "input/macros.sql" import clean %}
{% from "prepare/macros.sql" import written %}
WITH given AS (
    SELECT item, {{ clean(written(label, types[label])) }} AS other, sum(row_count) AS row_count
    FROM (SELECT item, {{ label }}, count(*) AS row_count FROM {{ rows | ident }} GROUP BY ALL)
    GROUP BY ALL
)
SELECT {{ written("item", types["item"]) }} AS item, first(other ORDER BY row_count DESC, other) AS other
FROM given
WHERE item IS NOT NULL AND other IS NOT NULL
GROUP BY given.item
