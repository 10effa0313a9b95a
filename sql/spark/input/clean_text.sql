{# Reads a text file's rows. One output row is one of them, trimmed. Spark replaces bytes that it
   cannot decode, which would merge items. #}
{% from "input/macros.sql" import clean, clean_each %}
SELECT
    {% for column in columns %}
    {% if column.type == "varchar" %}
    CASE
        WHEN contains({{ "array_join(%s, '')" % column.name if column.is_list else column.name }}, {{ "\ufffd" | literal }})
        THEN raise_error('The text is not UTF-8. Name its encoding, or save it as UTF-8.')
        ELSE {{ clean_each(column.name) if column.is_list else clean(column.name) }}
    END AS
    {% endif %}
    {{ column.name }}{{ "," if not loop.last }}
    {% endfor %}
FROM {{ table | ident }}
