{# The one output row says of each text column whether it compares other than byte for byte. #}
SELECT
    {% for column in columns %}
    coalesce(min({{ column.name | ident }}{{ "[1]" if column.is_list }}), {{ "\u00e1" | literal }}) <= {{ "a\u0301" | literal }}
        OR coalesce(min({{ column.name | ident }}{{ "[1]" if column.is_list }}), 'a') < 'B'{{ "," if not loop.last }}
    {% endfor %}
FROM {{ table | ident }}
WHERE FALSE
