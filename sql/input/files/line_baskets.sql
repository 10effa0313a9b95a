{# Reads the split lines of a basket file. One output row is a basket: its line's number or else
   its `leading` columns, and its items. #}
{% from "input/macros.sql" import present %}
{% if leading %}
SELECT
    {% for column in leading %}
    {{ element("cells", loop.index) }} AS {{ column.name | ident }},
    {% endfor %}
    {{ present(list_from("cells", leading | length + 1)) }} AS items,
{% else %}
SELECT basket, cells AS items,
{% endif %}
    fimsql_file
FROM {{ lines | ident }}
{% if not keeps_empty %}
-- A line of empty cells is not a basket.
WHERE {{ len }}({{ present("cells") if leading else "cells" }}) > 0
{% endif %}
