{# Reads numbers, and items that were mined before. One output row is a number that lies in a range
   such as `age=19..32` among those items, with that range's label. #}
{% set number = "-?(?:0|[1-9]\\d*)(?:[.]\\d+)?(?:e[-+]\\d+)?" %}
{% set range = "(?s)^(.*)=((" ~ number ~ ")(?:[.][.](" ~ number ~ "))?)$" %}
WITH ranges AS (
    SELECT unnest(regexp_extract(item::VARCHAR, {{ range | literal }}, ['title', 'label', 'lowest', 'highest']))
    FROM {{ items | ident }}
)
SELECT numbers.title, value, min(label) AS label
FROM {{ numbers | ident }} AS numbers
JOIN ranges
    ON ranges.title = numbers.title
    AND number BETWEEN TRY_CAST(lowest AS DOUBLE) AND coalesce(TRY_CAST(highest AS DOUBLE), TRY_CAST(lowest AS DOUBLE))
-- A value that is an item as it is written stays so.
WHERE numbers.title || '=' || value NOT IN (SELECT item::VARCHAR FROM {{ items | ident }})
GROUP BY ALL
