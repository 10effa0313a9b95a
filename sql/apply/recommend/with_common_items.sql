{# One output row is one of some rules; or an item whose count the `known` rules give away, as a rule
   with no antecedent. #}
WITH shares AS (
    SELECT group_id, baskets, consequent AS items, confidence / lift AS share FROM {{ known | ident }}
    UNION ALL
    SELECT group_id, baskets, antecedent, support / confidence FROM {{ known | ident }}
),
common AS (
    SELECT group_id, items, max(baskets) AS all_baskets, round(max(baskets * share))::BIGINT AS count
    FROM shares
    WHERE len(items) = 1 AND isfinite(share)
    GROUP BY ALL
)
SELECT * FROM {{ rules | ident }}
UNION ALL BY NAME
SELECT
    group_id, items[:0] AS antecedent, items AS consequent, count,
    count::DOUBLE / all_baskets AS support, support AS confidence, 1::DOUBLE AS lift
FROM common
