{# Reads projected baskets. One output row is a block of one set's bitmap. Each head numbers its
   own baskets from 0, so a bitmap is as long as its head is common, not as long as the data.
   Equal baskets get consecutive numbers, and so fill a run of bits in each block that they reach. #}
{% set block_bits = 64 * words %}
{% macro bits_from(place, word) -%}
CASE WHEN {{ place }} < {{ 64 * word + 64 }} THEN {{ shift_right(ALL_BITS, "greatest(%s - %d, 0)" % (place, 64 * word)) }} ELSE 0 END
{%- endmacro %}
WITH numbered AS (
    SELECT *, CAST(sum(weight) OVER (PARTITION BY prefix ROWS UNBOUNDED PRECEDING) AS BIGINT) AS total
    FROM {{ projection | ident }}
    WHERE prefix IN (SELECT prefix FROM {{ plans | ident }} WHERE NOT use_masks)
),
spans AS (
    SELECT prefix, items, block, total - weight - {{ block_bits }} * block AS start, total - {{ block_bits }} * block AS stop
    FROM (
        SELECT *, {{ unnest }}({{ series("(total - weight) %s %d" % (div, block_bits), "(total - 1) %s %d" % (div, block_bits)) }}) AS block
        FROM numbered
    )
),
runs AS (
    SELECT
        {% for w in range(words) %}
        {{ once(xor(bits_from("start", w), bits_from("stop", w))) }} AS run_{{ w }},
        {% endfor %}
        prefix,
        block,
        items
    FROM spans
)
SELECT partners.id, block{% for w in range(words) %}, bit_or(run_{{ w }}) AS word_{{ w }}{% endfor +%}
FROM (SELECT *, {{ unnest }}(items) AS item FROM runs) AS members
JOIN {{ partners | ident }} AS partners USING (prefix, item)
GROUP BY partners.id, block
