{# Reads (basket, item) rows. One output row is one of them with the rules' item type and segments.
   Values match when they are written alike, so rules from Parquet serve baskets from CSV. #}
{% from "questions/macros.sql" import as_type %}
SELECT
    source.basket,
    {% if segment_keys %}
    -- No rule is in segment 0.
    coalesce(segments.segment, 0) AS segment,
    {% endif %}
    {{ as_type("source.item", types["item"], item_type) }} AS item
FROM {{ rows | ident }} AS source
{% if segment_keys %}
{# The one basket has no such columns, so it gets the offers of each segment. #}
LEFT JOIN {{ segment_keys | ident }} AS segments ON TRUE
    {% for key, key_type in key_types.items() if key in types %}
    {# Rules from CSV have their groups as text, so the baskets know the type better. #}
    {% set common = types[key] if key_type == "VARCHAR" else key_type %}
    AND {{ as_type("segments." ~ key, key_type, common) }}
        IS NOT DISTINCT FROM {{ as_type("source." ~ key, types[key], common) }}
    AND (segments.{{ key }} IS NULL) = (source.{{ key }} IS NULL)
    {% endfor %}
{% endif %}
