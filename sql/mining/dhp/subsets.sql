{# Part of a statement. Reads baskets as lists of ids. One output row is a basket with one of its
   subsets of `size` items, ascending across the columns. #}
WITH chosen_0 AS (
    SELECT {{ rowid }} AS basket, {{ list_sort("items") }} AS items, 0 AS position_0 FROM {{ baskets | ident }}
){% for i in range(1, size + 1) %},
chosen_{{ i }} AS (
    SELECT *, {{ unnest }}({{ series("position_%d + 1" % (i - 1), "%s(items) - %d" % (len, size - i)) }}) AS position_{{ i }}
    FROM chosen_{{ i - 1 }}
){% endfor +%}
SELECT basket{% for i in range(1, size + 1) %}, {{ element("items", "position_%d" % i) }} AS item_{{ i }}{% endfor +%}
FROM chosen_{{ size }}
