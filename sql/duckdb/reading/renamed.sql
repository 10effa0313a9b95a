{# The rows of a table, or the first `most`, with these names for its `columns`, and some text columns in `types` of
   numbers. There NaN and infinity are missing values. #}
SELECT
    {% for column in columns %}
    {% set name = column.name | ident %}
    {% set type = types.get(column.title) %}
    {{ "TRY_CAST(" ~ name ~ " AS " ~ type ~ ") AS " if type }}{{ name }}{{ "," if not loop.last }}
    {% endfor %}
FROM {{ table | ident }} AS source ({{ columns | map(attribute="name") | map("ident") | join(", ") }})
{% if most %}
LIMIT {{ most }}
{% endif %}
