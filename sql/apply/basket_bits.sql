{# Reads (basket, item) rows. One output row is a basket with the ids and bits of those of its items
   that matter and, if asked, with the id and the value of each of their rows. #}
{% set key = "group_id, basket" if counts.grouped else "basket" %}
SELECT
    {{ key }},
    {{ without_repeats("array_agg(id)") }} AS ids,
    {% if with_values %}
    array_agg(id) AS row_ids, array_agg(value) AS row_values,
    {% endif %}
    bit_or(word_1) AS word_1, bit_or(word_2) AS word_2, bit_or(word_3) AS word_3
FROM {{ counts.rows | ident }}
{{ "LEFT " if every_basket }}JOIN {{ items | ident }} USING (item)
GROUP BY {{ key }}
HAVING basket IS NOT NULL
