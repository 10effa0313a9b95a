{# Reads (basket, item) rows. One output row is one of them with the rules' item type and segments.
   Values match when they are written alike, so rules from Parquet serve baskets from CSV. #}
SELECT
    source.basket,
    {% if segment_keys %}
    segments.segment,
    {% endif %}
    {% if same_type %}
    source.item
    {% else %}
    CASE
        WHEN CAST(TRY_CAST(CAST(source.item AS VARCHAR) AS {{ item_type }}) AS VARCHAR) = CAST(source.item AS VARCHAR)
        THEN TRY_CAST(CAST(source.item AS VARCHAR) AS {{ item_type }})
    END AS item
    {% endif %}
FROM {{ rows | ident }} AS source
{% if segment_keys %}
JOIN {{ segment_keys | ident }} AS segments ON TRUE
    {% for key in keys %}
    AND CAST(segments.{{ key }} AS VARCHAR) IS NOT DISTINCT FROM CAST(source.{{ key }} AS VARCHAR)
    {% endfor %}
{% endif %}
