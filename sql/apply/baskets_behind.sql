{# Reads the rows of some baskets. One output row is a basket with all of its items. #}
SELECT
    basket,
    {% if consequent %}
    {{ holds("list(item)", consequent, item_type) }} AS holds_consequent,
    {% endif %}
    list_sort(list_distinct(list(item))) AS items
FROM {{ rows | ident }}
GROUP BY basket
