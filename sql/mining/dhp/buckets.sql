{# The bucket table H_k, for k from 3. Reads trimmed baskets.
   One output row is a bucket into which at least the minimum count of subsets fell. #}
SELECT hash({% for i in range(1, size + 1) %}item_{{ i }}{{ ", " if not loop.last }}{% endfor %}) % {{ buckets }} AS bucket
FROM (
    {% filter indent(4, true) %}
    {% include "mining/dhp/subsets.sql" %}
    {% endfilter +%}
)
GROUP BY bucket
HAVING count(*) >= {{ min_count }}
