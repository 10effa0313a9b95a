{# One output row is a frequent itemset of this size, its items ascending across the columns.
   It was either counted, or it adds to a shorter set one of that set's perfect extensions: the items
   that every one of its baskets holds. #}
{% set shorter_items -%}
{{ ", shorter.group_id, shorter.baskets" if grouped }}{% for i in range(1, size) %}, item_{{ i }}{% endfor %}
{%- endset %}
WITH grown AS (
    {% if frequent %}
    SELECT
        frequent.id,
        frequent.count,
        items.item AS added,
        {{ joined("shorter.perfect_items", "perfect.items") if longer else "shorter.perfect_items" }}
            AS perfect_items{{ shorter_items }}
    FROM {{ shorter | ident }} AS shorter
    JOIN {{ frequent | ident }} AS frequent ON shorter.id = frequent.prefix
    JOIN {{ items | ident }} AS items ON items.id = frequent.item
    {% if longer %}
    LEFT JOIN (
        {{ fragment("mining/listing/perfect.sql") | indent(8) }}
    ) AS perfect ON perfect.prefix = frequent.id
    {% endif %}
    WHERE NOT frequent.perfect
    {% endif %}
    {% if any_perfect or not frequent %}
    {{ "UNION ALL" if frequent }}
    SELECT NULL::BIGINT AS id, count, added, {{ rest_of("perfect_items") }} AS perfect_items{{ shorter_items }}
    FROM (
        SELECT *, {{ unnest_with_position("perfect_items", "added") }}
        FROM {{ in_parts(shorter) | ident }}
        WHERE {{ len }}(perfect_items) > 0
    ) AS shorter
    {% endif %}
)
SELECT
    {% if not last %}
    id,
    perfect_items,
    {% endif %}
    {% if grouped %}
    group_id,
    baskets,
    {% endif %}
    -- The shorter set is sorted, so the added item finds its place without a sort.
    {% for i in range(1, size + 1) %}
    {% set here %}{% if i < size %}least(item_{{ i }}, added){% else %}added{% endif %}{% endset %}
    {% if i > 1 %}greatest(item_{{ i - 1 }}, {{ here }}){% else %}{{ here }}{% endif %} AS item_{{ i }},
    {% endfor %}
    count
FROM grown
