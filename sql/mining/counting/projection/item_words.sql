{# One output row is a partner with its bit, in one of the first few `words`. #}
{% set own_bit %}1::{{ WIDEST_WORD }} << (place % {{ WIDEST_BITS }})::{{ WIDEST_WORD }}{% endset %}
SELECT
    {% for w in range(words) %}
    CASE WHEN place {{ div }} {{ WIDEST_BITS }} = {{ w }} THEN {{ own_bit }} ELSE 0 END AS word_{{ w }},
    {% endfor %}
    item::{{ key_type(items.rows) }} AS item
FROM {{ places | ident }}
WHERE place < {{ words * WIDEST_BITS }}
