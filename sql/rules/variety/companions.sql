{# Reads well-founded rules. One output row is an item that is in a `share` or more of the `count` baskets that
   hold all of `items`, as far as the rules tell. #}
{% macro misses_few(side) -%}
len({{ side }}) = 1 AND {{ holds(side, items, "VARCHAR", "OR") }}
        AND {{ side }}_count - count <= {{ (count - share * count) | literal }}
{%- endmacro %}
SELECT DISTINCT unnest(items) AS item
FROM {{ well_founded | ident }}
WHERE group_id = {{ group_id }} AND (
    (count >= {{ (share * count) | literal }} AND {{ holds("items", items, "VARCHAR") }})
    -- Or the rule holds in all but a few of the baskets with one of the items.
    OR ({{ misses_few("antecedent") }})
    OR ({{ misses_few("consequent") }})
)
ORDER BY item
LIMIT {{ most }}
