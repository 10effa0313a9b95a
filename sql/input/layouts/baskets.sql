{# The baskets layout: a row has a list of items, a cell of them, or one in each of its columns.
   One output row is one item of a basket. #}
{% from "input/macros.sql" import basket_and_carried, cast_cells, clean_each, each_or_null, present, text_cells, value %}
{% from "input/splitting.sql" import printed_list, split %}
{% set first = plan.items[0] %}
{% set cell = value(first) %}
WITH listed AS (
    SELECT
        {{ basket_and_carried(plan) }}
        {% if bracketed %}
        {{ printed_list(cell) }}
        {% elif plan.separator %}
        {{ split(cell, plan.separator) }}
        {% elif first.is_list %}
        {{ clean_each(cell) if padded and first.type == "varchar" else cell }}
        {% elif padded and plan.items | rejectattr("is_text") | list == [] %}
        {{ clean_each(cast_cells(plan.items)) }}
        {% else %}
        {% set alike = plan.items | map(attribute="type") | unique | list | length == 1 %}
        {% set cells %}{% for column in plan.items %}{{ value(column) }}{{ ", " if not loop.last }}{% endfor %}{% endset %}
        {{ present(list_of(cells) if alike else text_cells(plan.items)) }}
        {% endif %}
            AS items
    FROM {{ table | ident }}
)
SELECT * {{ exclude }} (items), {{ uncollated(each_or_null("items")) if first.is_list and first.may_collate else each_or_null("items") }} AS item
FROM listed
