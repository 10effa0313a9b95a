{# One output row is a set that is closed, or maximal, unless another of these contains it. #}
{% for table in tables %}
SELECT segment, baskets, count, anchor, items
FROM {{ table | ident }}
WHERE len(items) > 0{{ " AND leaf" if kind == "maximal" }}
{{ "UNION ALL" if not loop.last }}
{% endfor %}
