{# The rows that are labelled as a total or, if those are not wanted, all the others. #}
SELECT * FROM {{ table | ident }}
WHERE (
    {% if plan.items | length == 1 %}
    {{ plan.items[0].name | ident }} IS NULL AND
    {% endif %}
    lower({{ label.name | ident }}) IN {{ words | literal }}
) IS {{ "TRUE" if wanted else "NOT TRUE" }}
