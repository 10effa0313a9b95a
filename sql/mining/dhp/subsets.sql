{# Part of a statement. Reads baskets as lists of ids. One output row is a basket with one of its
   subsets of `size` items, ascending across the columns. #}
WITH chosen_0 AS (
    SELECT {{ rowid }} AS basket, {{ list_sort("items") }} AS items, 0 AS position_0 FROM {{ baskets | ident }}
){% for i in range(1, size + 1) %},
chosen_{{ i }} AS (
    {% set first %}position_{{ i - 1 }} + 1{% endset %}
    {% set last %}{{ len }}(items) - {{ size - i }}{% endset %}
    SELECT *, {{ unnest }}({{ series(first, last) }}) AS position_{{ i }}
    FROM chosen_{{ i - 1 }}
){% endfor +%}
SELECT basket{% for i in range(1, size + 1) %}, {{ element("items", "position_" ~ i) }} AS item_{{ i }}{% endfor +%}
FROM chosen_{{ size }}
