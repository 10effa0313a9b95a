{# Whether some items include the one with this `id`: by its own bit, or else by the list of their ids. #}
{% macro holds_id(word_1, word_2, ids) -%}
CASE
        WHEN id < 64 THEN {{ shift_right(word_1, "id") }} & 1 = 1
        WHEN id < 128 THEN {{ shift_right(word_2, "id - 64") }} & 1 = 1
        ELSE array_contains({{ ids }}, id)
    END
{%- endmacro %}
