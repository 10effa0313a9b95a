{# One output row, if any, is the group whose --by columns have these `values`. #}
SELECT group_id
FROM {{ groups.keys | ident }}
WHERE TRUE
{% for column in groups.columns %}
    {# A cast to a whole number would round. #}
    {% set type = TEXT if "INT" in types[column] else types[column] %}
    AND CAST({{ column }} AS {{ type }}) = TRY_CAST({{ values[loop.index0] | literal }} AS {{ type }})
{% endfor %}
