{# Reads the distinct items. One output row is an item that may be frequent, with its id.
   Ids run from the rarest to the commonest, so a set's first item is its rarest: its head. #}
SELECT
    CAST(row_number() OVER (ORDER BY {{ "group_id, " if group_sizes }}row_count, item) - 1 AS INTEGER) AS id,
    {% if group_sizes %}
    group_id,
    baskets,
    {% endif %}
    {% if own_counts %}
    min_count,
    {% endif %}
    item
FROM {{ item_rows | ident }}
{% if group_sizes %}
JOIN {{ group_sizes | ident }} USING (group_id)
{% endif %}
WHERE row_count >= {{ least_rows }}
{% if own_counts %}
    AND row_count >= min_count
{% elif group_sizes and support %}
    AND row_count::DOUBLE / baskets >= {{ support | literal }}
{% endif %}
