{# The one-hot layout. One output row is one cell that says yes, with its column as the item. #}
{% from "input/macros.sql" import basket_and_carried, each_or_null, flag %}
WITH listed AS (
    SELECT
        {{ basket_and_carried(plan) }}
        list_where({{ plan.items | map(attribute="title") | list | literal }}, [
            {% for column in plan.items %}
            coalesce({{ flag(column, words) }}, FALSE){{ "," if not loop.last }}
            {% endfor %}
        ]) AS items
    FROM {{ table | ident }}
)
SELECT * EXCLUDE (items), {{ each_or_null("items") }} AS item
FROM listed
