{# Reads a text file's rows. One output row is one of them, trimmed. #}
{% from "input/macros.sql" import clean, clean_each %}
{% set texts = columns | selectattr("type", "eq", "varchar") | map(attribute="name") | list %}
{% set all_text = "concat_ws(' ', %s)" % (texts | join(", ") or "''") %}
SELECT
    {% for column in columns %}
    {% if column.name in texts %}
    {{ clean_each(column.name) if column.is_list else clean(column.name) }} AS
    {% endif %}
    {{ column.name }}{{ "," if not loop.last }}
    {% endfor %}
FROM {{ table | ident }}
-- Spark replaces bytes that it cannot decode, which would merge items. Testing every column also
-- makes it parse them all, without which it overlooks a row with a cell too many.
WHERE CASE
    WHEN contains(make_valid_utf8({{ all_text }}), {{ "\ufffd" | literal }})
    THEN raise_error('The text is not UTF-8, or holds U+FFFD. Name its encoding, or save it as UTF-8.')
    ELSE TRUE
END
