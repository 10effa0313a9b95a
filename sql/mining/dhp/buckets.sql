{# The bucket table H_k, for k from 3. Reads trimmed baskets.
   One output row is a bucket into which at least the minimum count of subsets fell. #}
SELECT {{ bucket(item_columns(size), buckets) }} AS bucket
FROM (
    {{ fragment("mining/dhp/subsets.sql") | indent(4) }}
)
GROUP BY bucket
HAVING count(*) >= {{ min_count }}
