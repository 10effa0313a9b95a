{# Part of a statement. Reads baskets as lists of ids. One output row is a basket with one of its
   subsets of `size` items, ascending across the columns. #}
WITH chosen_0 AS (
    SELECT rowid AS basket, list_sort(items) AS items, 0 AS position_0 FROM {{ baskets | ident }}
){% for i in range(1, size + 1) %},
chosen_{{ i }} AS (
    SELECT *, unnest(generate_series(position_{{ i - 1 }} + 1, len(items) - {{ size - i }})) AS position_{{ i }}
    FROM chosen_{{ i - 1 }}
){% endfor +%}
SELECT basket{% for i in range(1, size + 1) %}, items[position_{{ i }}] AS item_{{ i }}{% endfor +%}
FROM chosen_{{ size }}
