{# The baskets layout: a row has a list of items, a cell of them, or one in each of its columns.
   One output row is one item of a basket. #}
{% from "input/macros.sql" import basket_and_carried, clean_each, each_or_null, present, split, text_cells, value %}
{% set first = plan.items[0] %}
{% set cell = value(first) %}
WITH listed AS (
    SELECT
        {{ basket_and_carried(plan) }}
        {% if bracketed %}
        {# JSON, or else a list or a set as Python prints it. #}
        {% set in_brackets = "regexp_replace(%s, '^[{](.*)[}]$', %s)" % (cell, ("[" ~ first_group ~ "]") | literal) %}
        {{ clean_each("coalesce(%s, %s)" % (parsed_list(in_brackets), list_of(cell))) }}
        {% elif plan.separator %}
        {{ split(cell, plan.separator) }}
        {% elif first.is_list %}
        {{ clean_each(cell) if padded and first.type == "varchar" else cell }}
        {% else %}
        {% set alike = plan.items | map(attribute="type") | unique | list | length == 1 %}
        {% set cells %}{% for column in plan.items %}{{ value(column) }}{{ ", " if not loop.last }}{% endfor %}{% endset %}
        {{ present(list_of(cells) if alike else text_cells(plan.items)) }}
        {% endif %}
            AS items
    FROM {{ table | ident }}
)
SELECT * {{ exclude }} (items), {{ each_or_null("items") }} AS item
FROM listed
