{# The one-hot layout. One output row is one cell that says yes, with its column as the item. #}
{% from "input/macros.sql" import basket_and_carried, each_or_null, flag, cast_cells %}
{% set flags %}{{ list_transform }}(
            {% if all_boolean %}
            {{ list_of(plan.items | map(attribute="name") | map("ident") | join(", ")) }},
            {{ lambda("cell") }} cell IS TRUE
            {% else %}
            {{ cast_cells(plan.items) }},
            {{ lambda("cell") }} {{ flag(words) }} IS TRUE
            {% endif %}
        ){% endset %}
WITH listed AS (
    SELECT
        {{ basket_and_carried(plan) }}
        {{ list_where(names | literal, flags) }} AS items
    FROM {{ table | ident }}
)
SELECT * {{ exclude }} (items), {{ each_or_null("items") }} AS item
FROM listed
