{# One row: for each one-hot column, a value that is neither yes nor no, or NULL. #}
{% from "input/macros.sql" import as_text, flag %}
SELECT
    {% for column in columns %}
    min(CASE WHEN {{ flag(column, words) }} IS NULL THEN {{ as_text(column) }} END){{ "," if not loop.last }}
    {% endfor %}
FROM {{ table | ident }}
