{# Reads the frequent items. The one output row is the empty set, from which all others grow. #}
SELECT 0 AS id, {{ basket_count }}::BIGINT AS count, coalesce(any_value(items), []) AS optional
FROM (
    {% filter indent(4, true) %}
    {% include "mining/listing/perfect.sql" %}
    {% endfilter +%}
)
