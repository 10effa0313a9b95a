{# Reads N. The one output row is the least count for which count / N reaches the support. #}
{% set share = support | literal %}
SELECT CASE WHEN below / nullif(fewest_baskets, 0) >= {{ share }} THEN below ELSE below + 1 END AS min_count
FROM (
    -- Rounding up would be wrong: as doubles, 0.07 * 100 is more than 7.
    SELECT fewest_baskets, CAST(floor({{ share }} * fewest_baskets) AS BIGINT) AS below
    FROM {{ totals | ident }}
)
