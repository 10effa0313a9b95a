{# The first rows of a table, as text. #}
{% from "input/macros.sql" import as_text %}
SELECT
    {% for column in columns %}
    {{ as_text(column) }}{{ "," if not loop.last }}
    {% endfor %}
FROM {{ table | ident }}
LIMIT {{ rows | literal }}
