{# Some columns of another database's table or query, or with no `titles` all of them. Each is named in full,
   so that a database which takes double quotes for text fails, and does not repeat the name on every row. #}
SELECT
    {% for title in titles %}
    source.{{ title | ident }}{{ "::" ~ casts[title] if title in casts }}{{ "," if not loop.last }}
    {% else %}
    *
    {% endfor %}
{% if query %}
FROM (
{{ query }}
) source
{% else %}
FROM {{ table | ident }} source
{% endif %}
{% if most is not none %}
LIMIT {{ most }}
{% endif %}
