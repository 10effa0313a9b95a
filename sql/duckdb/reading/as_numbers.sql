{# The rows of a table, with the text columns at some places in their `types`. NaN and infinity are missing values. #}
SELECT
    {% for column in columns %}
    {% set name = column.name | ident %}
    {% if loop.index0 in types %}TRY_CAST({{ name }} AS {{ types[loop.index0] }}{{ "[]" if column.is_list }}) AS {% endif %}
    {{- name }}{{ "," if not loop.last }}
    {% endfor %}
FROM {{ table | ident }}
