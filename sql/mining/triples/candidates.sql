{# Reads projected baskets and the frequent pairs. One output row is a triple that occurs often
   enough, as a candidate. Where most joined candidates would be in no basket at all, listing the
   triples that do occur is the shorter way. #}
WITH occurring AS (
    -- One integer groups faster than three.
    SELECT pair_start + item AS triple
    FROM (
        SELECT pair_start, earlier_item, {{ unnest }}(items) AS item, weight
        FROM (
            SELECT *, {{ once("(prefix::BIGINT * %d + earlier_item) * %d" % (n, n)) }} AS pair_start
            FROM (SELECT *, {{ unnest }}(items) AS earlier_item FROM {{ projection | ident }})
        )
    )
    WHERE earlier_item < item
    GROUP BY triple
    HAVING sum(weight) >= {{ min_count }}
)
{% include "mining/candidate_columns.sql" +%}
FROM occurring
JOIN {{ pairs | ident }} AS earlier
    ON earlier.prefix = triple {{ div }} {{ n * n }} AND earlier.item = triple {{ div }} {{ n }} % {{ n }}
JOIN {{ pairs | ident }} AS later ON later.prefix = earlier.prefix AND later.item = triple % {{ n }}
WHERE NOT earlier.perfect AND NOT later.perfect
