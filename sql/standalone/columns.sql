{# One output row is a row of the user's table, whose types are not known until the query runs. #}
SELECT
    {% for column in columns %}
    {{ plain_value(column | ident) | indent(4) }} AS {{ column | ident }}{{ "," if not loop.last }}
    {% endfor %}
FROM {{ table | ident }}
