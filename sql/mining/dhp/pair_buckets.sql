{# The bucket table H_2. Reads baskets as lists of ids.
   One output row is a bucket into which at least the minimum count of pairs fell. #}
SELECT place % {{ buckets }}::{{ key_type(rows.places) }} AS bucket
FROM (
    {{ fragment("mining/counting/pairs/keyed.sql") | indent(4) }}
)
GROUP BY bucket
HAVING count(*) >= {{ min_count }}
