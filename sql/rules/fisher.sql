{# Reads rules as counts. One output row is a 2x2 table with its one-sided Fisher p-value: the
   chance that X and Y share at least `a` baskets if they are independent. #}
WITH tables AS (
    SELECT DISTINCT baskets::DOUBLE AS N, count AS a, antecedent_count AS nX, consequent_count AS nY
    FROM {{ counts | ident }}
),
draws AS (
    -- Sum the tail that runs away from the mean. The lower tail of "X and Y" is the upper tail of "X without Y".
    SELECT
        *,
        a * N > nX::DOUBLE * nY AS is_upper,
        CASE WHEN is_upper THEN a ELSE nX - a + 1 END::DOUBLE AS first,
        CASE WHEN is_upper THEN nY ELSE N - nY END AS marked
    FROM tables
),
sums AS (
    {{ fragment("rules/fisher/tails.sql") | indent(4) }}
)
SELECT N::BIGINT AS N, a, nX, nY, least(CASE WHEN is_upper THEN tail ELSE 1 - tail END, 1) AS p
FROM sums
