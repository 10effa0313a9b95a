{# A result's rows in order, with some columns as `text`, which PostgreSQL reads back in its own types. #}
SELECT
    {% for name, type in columns.items() %}
    {% set column = name | ident %}
    {% if name not in text %}
    {{ column }}
    {%- elif type.startswith(("STRUCT", "MAP")) %}
    CAST(to_json({{ column }}) AS VARCHAR)
    {%- else %}
    CAST({{ column }} AS VARCHAR{{ "[]" if type.endswith("[]") }})
    {%- endif %} AS {{ column }}{{ "," if not loop.last }}
    {% endfor %}
FROM {{ table | ident }} AS result
{% if order %}
ORDER BY {{ ordered_by(order, "result") }}
{% endif %}
