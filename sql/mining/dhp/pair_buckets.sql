{# The bucket table H_2. Reads baskets as lists of ids.
   One output row is a bucket into which at least the minimum count of pairs fell. #}
SELECT place % {{ buckets }}::{{ key_type(places) }} AS bucket
FROM (
    {% filter indent(4, true) %}
    {% include "mining/pairs/keyed.sql" %}
    {% endfilter +%}
)
GROUP BY bucket
HAVING count(*) >= {{ min_count }}
