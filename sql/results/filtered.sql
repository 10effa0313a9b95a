{# One output row is a row of a result that meets the caller's condition, and has the items that were named. #}
SELECT *
FROM {{ table | ident }}
WHERE {{ holds(items_on(lists), contains, item_type) if contains else "TRUE" }}
{% if is_hopeless %}
    AND FALSE
{% endif %}
{% if antecedent %}
    AND {{ holds("antecedent", antecedent, item_type) }}
{% endif %}
{% if consequent %}
    AND {{ holds("consequent", consequent, item_type, "OR") }}
{% endif %}
{% if condition %}
    AND (
{{ condition }}
    )
{% endif %}
