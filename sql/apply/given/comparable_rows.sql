{# Reads (basket, item) rows. One output row is one of them with the rules' item type and groups.
   Values match when they are written alike, so rules from Parquet serve baskets from CSV. #}
{% from "prepare/macros.sql" import as_type %}
SELECT
    source.basket,
    {% if "origin" in types %}
    source.origin, source.is_ancestor,
    {% endif %}
    {% if group_keys %}
    -- No rule is in group 0.
    coalesce(group_values.group_id, 0) AS group_id,
    {% endif %}
    {{ as_type("source.item", types["item"], item_type) }} AS item
FROM {{ rows | ident }} AS source
{% if group_keys %}
{# The one basket has no such columns, so it gets the offers of each group. #}
LEFT JOIN {{ group_keys | ident }} AS group_values ON TRUE
    {% for key, key_type in key_types.items() if key in types %}
    {# Rules from CSV have their groups as text, so the baskets know the type better. #}
    {% set common = types[key] if key_type == TEXT else key_type %}
    AND {{ as_type("group_values." ~ key, key_type, common) }}
        IS NOT DISTINCT FROM {{ as_type("source." ~ key, types[key], common) }}
    AND (group_values.{{ key }} IS NULL) = (source.{{ key }} IS NULL)
    {% endfor %}
{% endif %}
