{# Reads (basket, item) rows. One output row is a basket with the ids and bits of those of its items
   that matter and, if asked, with what each is worth. #}
{% set key = "group_id, basket" if counts.grouped else "basket" %}
SELECT
    {{ key }},
    {% if with_values %}
    array_agg(value) AS item_values, array_agg(id) AS ids,
    {% else %}
    {{ without_repeats("array_agg(id)") }} AS ids,
    {% endif %}
    bit_or(word_1) AS word_1, bit_or(word_2) AS word_2, bit_or(word_3) AS word_3
{% if with_values %}
FROM (SELECT {{ key }}, item, coalesce(sum(value), 0) AS value FROM {{ counts.rows | ident }} GROUP BY ALL)
{% else %}
FROM {{ counts.rows | ident }}
{% endif %}
JOIN {{ items | ident }} USING (item)
WHERE basket IS NOT NULL
GROUP BY {{ key }}
