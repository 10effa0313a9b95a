{# Reads the distinct items. One output row is an item that may be frequent, with its id.
   A group's ids run from its rarest item to its commonest, so a set's first item is its rarest: its head.

   A group with far more than `common` items has just so many common ones, and the rest are rare. The
   rare items of all groups come first, and then the common items of those groups, in equal runs. #}
{% set in_group = "PARTITION BY group_id" if group_sizes else "" %}
WITH ranked AS (
    SELECT
        *,
        CAST(row_number() OVER ({{ in_group }} ORDER BY row_count DESC, item DESC) - 1 AS INTEGER) AS rank,
        count(*) OVER ({{ in_group }}) > {{ 2 * common + 2 }} AS has_rare_items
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
)
SELECT
    CAST(row_number() OVER (
        ORDER BY is_rare DESC, has_rare_items DESC, {{ "group_id, " if group_sizes }}rank DESC
    ) - 1 AS INTEGER) AS id,
    {% if group_sizes %}
    group_id,
    baskets,
    {% else %}
    0 AS group_id,
    {% endif %}
    {% if own_counts %}
    min_count,
    {% endif %}
    item,
    row_count,
    rank,
    is_rare
FROM (SELECT *, has_rare_items AND rank >= {{ common }} AS is_rare FROM ranked)
