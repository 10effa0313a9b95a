{# One output row is one of an item's `top` companions, with the columns of rules/counts.sql. #}
SELECT
    CAST(antecedent_id AS {{ WORD }}) AS antecedent_key,
    CAST(consequent_id AS {{ WORD }}) AS consequent_key,
    N AS baskets, CAST(a AS BIGINT) AS count, nX AS antecedent_count, nY AS consequent_count
FROM (
    SELECT *, row_number() OVER (PARTITION BY antecedent_id ORDER BY strength DESC, place) AS rank
    FROM {{ scored | ident }}
    JOIN {{ cutoffs | ident }} USING (antecedent_id)
    -- Sorting every pair would take several times as long.
    WHERE strength >= cutoff
)
WHERE rank <= {{ request.top }}
