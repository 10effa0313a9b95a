{# Some columns of another database's table or query, or with no `titles` all of them. Each is named in full,
   so that a database which takes double quotes for text fails, and does not repeat the name on every row. #}
SELECT
    {% for title in titles %}
    {% set column = "source." ~ (title | ident) %}
    {% if title in dates %}
    -- The driver would turn an infinite date into one in the far past.
    CASE {{ column }} WHEN 'infinity' THEN '9999-12-31' WHEN '-infinity' THEN '0001-01-02' ELSE {{ column }} END
    {%- else %}
    {{ column }}{{ "::" ~ casts[title] if title in casts }}
    {%- endif %}{{ "," if not loop.last }}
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
