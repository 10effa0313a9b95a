{# Reads baskets as lists of ids. One output row is a cell of a rare head that reaches the minimum count.
   Few of a basket's items are rarer still, so it is quicker to count them than to test for them. #}
{% from "mining/counting/pairs/macros.sql" import head_of, in_block, row_of %}
{% from "mining/counting/pairs/buckets/macros.sql" import cell_of, shared %}
{% set width = shared + buckets.private %}
{% set cell %}CAST({{ cell_of("item", buckets) }} AS {{ key_type(width) }}){% endset %}
{% set cells %}{{ list_transform }}(items, {{ lambda("item") }} {{ cell }}){% endset %}
WITH hits AS (
    SELECT head, {{ unnest }}(cells) AS cell
    FROM (
        SELECT {{ unnest }}(items) AS head, cells
        FROM (SELECT items, {{ once(cells) }} AS cells FROM {{ baskets | ident }})
    )
    WHERE {{ in_block("head", block) }}
),
counts AS (
    SELECT {{ row_of("head", block) }} AS grid_row, cell % {{ width }} AS place, count(*) AS count
    FROM hits
    GROUP BY ALL
    HAVING count(*) >= {{ min_count }}
)
SELECT *
FROM (
    SELECT
        heads.id AS prefix,
        place::INTEGER AS cell,
        -- The head has hit its own cell once in each of its baskets.
        counts.count - CASE WHEN place = heads.id % {{ shared }} THEN heads.count ELSE 0 END AS count
    FROM counts
    JOIN {{ singles | ident }} AS heads ON heads.id = {{ head_of("grid_row", block) }}
)
WHERE count >= {{ min_count }}
