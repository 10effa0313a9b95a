CREATE TABLE {{ table | ident }} (
    {% for name, type in types.items() %}
    {{ name | ident }} {{ type }}{{ "," if not loop.last }}
    {% endfor %}
)
