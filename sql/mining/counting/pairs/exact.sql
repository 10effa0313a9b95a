{# Reads baskets as lists of ids. One output row is a pair in at least `min_count` of them. With a
   `block`, it is one of that block's, where a head's partners are among the next `width` ids. #}
{% from "mining/counting/pairs/macros.sql" import head_of, in_block, row_of %}
WITH pairs AS (
    SELECT head, {{ unnest }}(items) AS item
    FROM (SELECT {{ unnest }}(items) AS head, items FROM {{ baskets | ident }})
    {% if block %}
    WHERE {{ in_block("head", block) }}
    {% endif %}
),
counts AS (
    {% if block and block.width %}
    SELECT {{ row_of("head", block) }} AS grid_row, item % {{ block.width }} AS cell, count(*) AS count
    {% else %}
    SELECT head, item, count(*) AS count
    {% endif %}
    FROM pairs
    WHERE head < item
    GROUP BY ALL
    HAVING count(*) >= {{ min_count }}
)
{% if block and block.width %}
{% set width = block.width %}
SELECT prefix, prefix + {{ width }} - (prefix + {{ width }} - cell::INTEGER) % {{ width }} AS item, count
FROM (SELECT {{ head_of("grid_row", block) }} AS prefix, cell, count FROM counts)
{% else %}
SELECT head::INTEGER AS prefix, item::INTEGER AS item, count FROM counts
{% endif %}
