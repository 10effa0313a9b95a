{# Reads rows with a list `items`. One output row is one of them with two signatures, in each of
   which every item sets a bit. A subset's bits are among its superset's. #}
SELECT
    *,
    {% for word in (1, 2) %}
    list_bit_or(list_transform(items, lambda item: 1::UBIGINT << ((hash(item) >> {{ 6 * word }}) & 63)))
        AS signature_{{ word }}{{ "," if not loop.last }}
    {% endfor %}
FROM {{ table | ident }}
