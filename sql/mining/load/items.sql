{# Reads the distinct items. One output row is an item that may be frequent, with its id.
   Ids run from the rarest to the commonest, so a set's first item is its rarest: its head. #}
SELECT
    CAST(row_number() OVER (ORDER BY {{ "segment, " if segments }}row_count, item) - 1 AS INTEGER) AS id,
    {% if segments %}
    segment,
    baskets,
    {% endif %}
    {% if own_counts %}
    min_count,
    {% endif %}
    item
FROM {{ item_rows | ident }}
{% if segments %}
JOIN {{ segments | ident }} USING (segment)
{% endif %}
WHERE row_count >= {{ least_rows }}
{% if own_counts %}
    AND row_count >= min_count
{% elif segments and support %}
    AND row_count::DOUBLE / baskets >= {{ support | literal }}
{% endif %}
