{# Reads one level's frequent sets; those with one prefix are a family. One output row is a kind of
   family on one rung: how many there are and how many members they hold that are not perfect,
   both as estimated and as proven; and the candidates that those members would join into. #}
WITH families AS (
    SELECT
        min_count,
        extensions,
        needed = min_count AS proven,
        -- Decimals add up to the same sum in any order.
        least(weight, 1e18)::DECIMAL(24, 4) AS weight,
        count(*) FILTER (perfect) AS perfect_members,
        count(*) FILTER (NOT perfect) AS members
    FROM {{ frequent | ident }}
    GROUP BY min_count, family, extensions, needed, weight
)
SELECT
    min_count,
    extensions,
    perfect_members,
    sum(weight)::DOUBLE AS families,
    sum(weight * members)::DOUBLE AS all_members,
    count(*) FILTER (proven) AS proven_families,
    coalesce(sum(members) FILTER (proven), 0) AS proven_members,
    sum(members * (members - 1) // 2) AS joins,
    sum(weight::DECIMAL(38, 4) * (members * (members - 1) // 2))::DOUBLE AS all_joins
FROM families
GROUP BY ALL
ORDER BY ALL
