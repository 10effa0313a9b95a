{# Reads projected baskets. One output row is a triple that occurs often enough. Where most joined
   candidates would fail, listing the triples that do occur is the shorter way. #}
{% set pair_start %}(prefix::BIGINT * {{ n }} + earlier_item) * {{ n }}{% endset %}
WITH triples AS (
    -- One integer groups faster than three.
    SELECT pair_start + item AS triple
    FROM (
        SELECT pair_start, earlier_item, {{ unnest }}(items) AS item, weight
        FROM (
            SELECT *, {{ once(pair_start) }} AS pair_start
            FROM (SELECT *, {{ unnest }}(items) AS earlier_item FROM {{ projection | ident }})
        )
    )
    WHERE earlier_item < item
    GROUP BY triple
    HAVING sum(weight) >= {{ min_count }}
)
SELECT earlier.id AS prefix, later.id AS sibling
FROM triples
JOIN {{ pairs | ident }} AS earlier
    ON earlier.prefix = triple {{ div }} {{ n * n }} AND earlier.item = triple {{ div }} {{ n }} % {{ n }}
JOIN {{ pairs | ident }} AS later ON later.prefix = earlier.prefix AND later.item = triple % {{ n }}
WHERE NOT earlier.perfect AND NOT later.perfect
