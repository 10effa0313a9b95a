{# One output row is a row of one of several steps that have the same columns. #}
{% for table in tables %}
SELECT * FROM {{ table | ident }}
{{ "UNION ALL" if not loop.last }}
{% endfor %}
