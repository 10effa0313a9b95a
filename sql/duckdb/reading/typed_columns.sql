{# One output row is a row of a frame, in which some columns were passed as text, with their types. #}
SELECT
    {% for column in columns %}
    {% set name, type = column.name | ident, types.get(loop.index0) %}
    {% if type == "VARCHAR[]" %}
    CAST(CAST({{ name }} AS JSON) AS VARCHAR[]) AS
    {% elif type and type.endswith("[]") %}
    CAST(CAST(CAST({{ name }} AS JSON) AS VARCHAR[]) AS {{ type }}) AS
    {% elif type %}
    CAST({{ name }} AS {{ type }}) AS
    {% endif %}
    {{ name }}{{ "," if not loop.last }}
    {% endfor %}
FROM {{ table | ident }}
