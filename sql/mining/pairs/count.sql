{# Reads baskets as lists of ids. One output row is a frequent pair whose later item has an id
   from `first` up to but not including `last`. #}
{% set first_place = first * (first - 1) // 2 %}
{% set places = last * (last - 1) // 2 - first_place %}
WITH counts AS (
    -- The remainder changes no key. It proves their range, so that they can index an array.
    SELECT place % {{ places }}::{{ key_type(places) }} AS key, count(*) AS count
    FROM (
        {% filter indent(8, true) %}
        {% include "mining/pairs/keyed.sql" %}
        {% endfilter +%}
    )
    GROUP BY key
    HAVING count(*) >= {{ min_count }}
),
decoded AS (
    SELECT
        key::BIGINT + {{ first_place }} AS place,
        CAST(floor((1 + sqrt(1 + 8 * place)) / 2) AS BIGINT) AS later,
        count
    FROM counts
)
SELECT CAST(place - later * (later - 1) {{ div }} 2 AS INTEGER) AS prefix, later::INTEGER AS item, count
FROM decoded
