{# Reads N. The one output row is the least count for which count / N reaches the support. #}
{% set share = support | literal %}
SELECT CASE WHEN below::DOUBLE / nullif(baskets, 0) >= {{ share }} THEN below ELSE below + 1 END AS min_count
FROM (
    -- Rounding up would be wrong: as doubles, 0.07 * 100 is more than 7.
    SELECT baskets, CAST(floor({{ share }} * baskets) AS BIGINT) AS below
    FROM {{ totals | ident }}
)
