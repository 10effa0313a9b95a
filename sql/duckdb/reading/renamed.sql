{# The rows of a table, or the first `most`, with these names for its `columns`. #}
SELECT * FROM {{ table | ident }} AS source ({{ columns | map(attribute="name") | map("ident") | join(", ") }})
{% if most %}
LIMIT {{ most }}
{% endif %}
