{# One output row is a frequent itemset of this size, its items ascending across the columns.
   It was either counted, or it adds to a shorter set one of that set's optional items: those
   that every one of its baskets holds. #}
{% set shorter_items %}{{ ", shorter.segment, shorter.baskets" if segmented }}{% for i in range(1, size) %}, item_{{ i }}{% endfor %}{% endset %}
WITH grown AS (
    {% if frequent %}
    SELECT
        frequent.id,
        frequent.count,
        items.item AS added,
        {{ joined("shorter.optional", "perfect.items") if longer else "shorter.optional" }} AS optional{{ shorter_items }}
    FROM {{ shorter | ident }} AS shorter
    JOIN {{ frequent | ident }} AS frequent ON shorter.id = frequent.prefix
    JOIN {{ items | ident }} AS items ON items.id = frequent.item
    {% if longer %}
    LEFT JOIN (
        {% filter indent(8, true) %}
        {% include "mining/listing/perfect.sql" %}
        {% endfilter +%}
    ) AS perfect ON perfect.prefix = frequent.id
    {% endif %}
    WHERE NOT frequent.perfect
    {% endif %}
    {% if any_optional or not frequent %}
    {{ "UNION ALL" if frequent }}
    SELECT NULL::BIGINT AS id, count, added, {{ rest_of("optional") }} AS optional{{ shorter_items }}
    FROM (
        SELECT *, {{ unnest_with_position("optional", "added") }}
        FROM {{ in_parts(shorter) | ident }}
        WHERE {{ len }}(optional) > 0
    ) AS shorter
    {% endif %}
)
SELECT
    {% if not last %}
    id,
    optional,
    {% endif %}
    {% if segmented %}
    segment,
    baskets,
    {% endif %}
    -- The shorter set is sorted, so the added item finds its place without a sort.
    {% for i in range(1, size + 1) %}
    {% set here = "least(item_%d, added)" % i if i < size else "added" %}
    {{ "greatest(item_%d, %s)" % (i - 1, here) if i > 1 else here }} AS item_{{ i }},
    {% endfor %}
    count
FROM grown
