{# The rows that are labelled as a total or, if those are not wanted, all the others. The label
   stands in place of an id where there is no item, or in place of the item where there is no id. #}
{% from "input/macros.sql" import basket %}
{% macro is_total(column) %}{{ matches }}(lower({{ column.name | ident }}), {{ pattern | literal }}){% endmacro %}
{% set item = plan.items[0] %}
SELECT * FROM {{ table | ident }}
WHERE
{% if wanted and plan.layout == "long" %}
    -- This much is quick, and a table's statistics may settle it.
    ({% for column in [item] + plan.key %}{{ column.name | ident }} IS NULL{{ " OR " if not loop.last }}{% endfor %}) AND
{% endif %}
(CASE
    {% if plan.items | length > 1 or item.is_list %}
    WHEN TRUE THEN lower({{ label.name | ident }}) IN ('total', 'totals', 'total:', 'grand total', 'subtotal', 'sum')
    {% else %}
    WHEN {{ item.name | ident }} IS NULL THEN {{ is_total(label) }}
    {% if plan.key and item.is_text %}
    WHEN {{ basket(plan.key) }} IS NULL THEN {{ matches }}(lower({{ item.name | ident }}), '^(grand |sub-?|order )?totals?:?$')
    {% endif %}
    {% endif %}
END) IS {{ "TRUE" if wanted else "NOT TRUE" }}
