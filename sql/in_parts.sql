{# A table's rows, in parts that separate threads can scan. #}
{% for part in range(parts) %}
SELECT * FROM {{ table | ident }} WHERE rowid % {{ parts }} = {{ part }}
{{ "UNION ALL" if not loop.last }}
{% endfor %}
