{# Reads a saved result. The one output row, if any, is a column and a cell that it cannot hold. #}
{% from "results/saved/macros.sql" import restored %}
{% for column in columns if column in lists or column.title in types %}
{% set name = column.name | ident %}
{% set cell = restored(column, lists, types, item_type, mark) %}
SELECT {{ column.title | literal }} AS title, CAST({{ name }} AS VARCHAR) AS written
FROM {{ table | ident }}
{% if column in lists %}
WHERE NOT coalesce(list_count({{ cell }}) = greatest(len({{ cell }}), 1), FALSE)
{% elif column.title == "support" and "support" in needed %}
{% set count = restored(columns | selectattr("title", "eq", "count") | first, lists, types, item_type, mark) %}
WHERE NOT coalesce({{ cell }} BETWEEN 1e-15 AND 1 OR ({{ cell }} = 0 AND {{ count }} = 0), FALSE)
{% elif column.title in needed %}
WHERE {{ cell }} IS NULL
{% else %}
WHERE {{ cell }} IS NULL AND lower(CAST({{ name }} AS VARCHAR)) <> 'nan'
{% endif %}
{{ "UNION ALL" if not loop.last }}
{% endfor %}
ORDER BY title, written
LIMIT 1
