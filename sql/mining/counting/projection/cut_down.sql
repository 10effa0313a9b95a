{# Reads heads with their baskets, from the part that `way` names. One output row is a head, the partners
   that some of its baskets hold, and how many baskets those are. #}
{% set is_partner = has_bit("bitset", "item & " ~ (width - 1)) %}
{% set partners %}{{ list_filter }}(items, {{ lambda("item") }} {{ is_partner }}){% endset %}
SELECT prefix, items, {{ "count(*) AS weight" if way == "by_lists" else "weight" }}
FROM (
    SELECT prefix, {{ once(partners) }} AS items{{ ", weight" if way == "by_words" }}
    FROM (
        {{ fragment("mining/counting/projection/" ~ way ~ ".sql") | indent(8) }}
    )
)
WHERE {{ len }}(items) >= {{ least_partners }}
{% if way == "by_lists" %}
GROUP BY prefix, items
{% if by_head %}
-- A head's triples are then counted together, while their counters are in the cache.
ORDER BY prefix
{% endif %}
{% endif %}
