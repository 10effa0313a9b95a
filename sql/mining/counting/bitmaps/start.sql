{# Reads projected baskets. One output row is a block of one set's bitmap. Each head numbers its
   own baskets from 0, so a bitmap is as long as its head is common, not as long as the data.
   Equal baskets get consecutive numbers, and so fill a run of bits in each block that they reach. #}
{% set words = plan.words %}
{% set block_bits = 64 * words %}
{% macro bits_from(place, word) -%}
{% set into_word %}greatest({{ place }} - {{ 64 * word }}, 0){% endset %}
CASE WHEN {{ place }} < {{ 64 * word + 64 }} THEN {{ shift_right(ALL_BITS, into_word) }} ELSE 0 END
{%- endmacro %}
{% macro block_of(place) %}({{ place }}) {{ div }} {{ block_bits }}{% endmacro %}
WITH numbered AS (
    SELECT *, CAST(sum(weight) OVER (PARTITION BY prefix ROWS UNBOUNDED PRECEDING) AS BIGINT) AS total
    FROM {{ projection | ident }}
    WHERE prefix IN (SELECT prefix FROM {{ plans | ident }} WHERE plan = 'bitmaps')
),
spans AS (
    SELECT prefix, items, block, total - weight - {{ block_bits }} * block AS start,
        total - {{ block_bits }} * block AS stop
    FROM (
        SELECT *, {{ unnest }}({{ series(block_of("total - weight"), block_of("total - 1")) }}) AS block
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
