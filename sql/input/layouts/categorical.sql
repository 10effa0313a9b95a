{# One output row is one cell as the item `column=value`. An empty cell gives a NULL item. #}
SELECT cells.* EXCLUDE (title, value), cells.title || '=' || coalesce({{ "ranges.label, " if ranges }}cells.value) AS item
FROM {{ cells | ident }} AS cells
{% if ranges %}
LEFT JOIN {{ ranges | ident }} AS ranges ON ranges.title = cells.title AND ranges.value = cells.value
{% endif %}
