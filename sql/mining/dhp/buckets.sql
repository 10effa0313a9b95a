{# The bucket table H_k, for k from 3. Reads trimmed baskets.
   One output row is a bucket into which at least the minimum count of subsets fell. #}
{% from "macros.sql" import item_columns %}
SELECT {{ bucket(item_columns(size), buckets) }} AS bucket
FROM (
    {% filter indent(4, true) %}
    {% include "mining/dhp/subsets.sql" %}
    {% endfilter +%}
)
GROUP BY bucket
HAVING count(*) >= {{ min_count }}
