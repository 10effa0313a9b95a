{# Expressions that split a line or a cell into a list of text. #}
{% from "input/macros.sql" import clean, clean_each, present %}

{# A regular expression for a cell in double quotes. #}
{% set QUOTED = '"[^"]*(?:""[^"]*)*"' %}

{# Text with each separator as chr(31), which takes no escaping in a regular expression, and with
   one more at its end. #}
{% macro marked(text, separator) -%}
replace({{ spaced(text, separator) }}, {{ separator | literal }}, chr(31)) || chr(31)
{%- endmacro %}

{% macro spaced(text, separator) %}{{ "replace(" ~ text ~ ", chr(9), ' ')" if separator == " " else text }}{% endmacro %}

{# Whether a cell opens a quote and does not close it; or, `strictly`, has more text after it. #}
{% macro is_badly_quoted(text, separator, strictly=false) -%}
{% set cell = ' *(?:' ~ QUOTED ~ (" *" if strictly else '[^\\x1f]*') ~ '|[^" \\x1f][^\\x1f]*)?\\x1f' %}
contains({{ text }}, '"') AND {{ replace_all(marked(text, separator), cell, "") }} <> ''
{%- endmacro %}

{# The cells, untrimmed. Only text with a quote mark pays for a regular expression. Where a file
   `quotes_all_text`, a bare NA is an empty cell. #}
{% macro raw_cells(text, separator, quotes_all_text=false) -%}
CASE WHEN {{ "TRUE" if quotes_all_text else "contains(" ~ text ~ ", '\"')" }} THEN {{ list_transform }}(
        regexp_extract_all({{ marked(text, separator) }}, {{ ("( *" ~ QUOTED ~ " *|[^\\x1f]*)\\x1f") | literal }}, 1),
        {{ lambda("cell") }} replace(
            CASE
                WHEN {{ matches }}(cell, {{ ("^ *" ~ QUOTED ~ " *$") | literal }})
                THEN replace(regexp_extract(cell, '(?s)"(.*)"', 1), '""', '"')
                ELSE {{ "nullif(cell, 'NA')" if quotes_all_text else "cell" }}
            END,
            chr(31), {{ separator | literal }}))
    ELSE {{ split_on(spaced(text, separator), separator) }} END
{%- endmacro %}

{# The cells, trimmed, with NULL for an empty one. #}
{% macro cells(text, separator, quotes_all_text=false) -%}
{{ list_transform }}({{ raw_cells(text, separator, quotes_all_text) }}, {{ lambda("piece") }} {{ clean("piece") }})
{%- endmacro %}

{# The cells that are not empty. #}
{% macro split(text, separator, quotes_all_text=false) %}{{ present(cells(text, separator, quotes_all_text)) }}{% endmacro %}

{# Regular expressions for lists as JSON, Python, NumPy, R and SQL databases print them. #}
{% set STRING = "'[^'\\\\]*(?:\\\\.[^'\\\\]*)*'" ~ '|"[^"\\\\]*(?:\\\\.[^"\\\\]*)*"' %}
{% set NOTHING = "nan|NaN|None|null|NULL|NA|<NA>|NaT|(?:character|integer|numeric)\\(0\\)" %}
{% set NUMBER = "[-+]?[0-9][0-9.]*(?:e[-+]?[0-9]+)?|True|False" %}
{% set OPENING = "(?:frozenset\\(|array\\(|set|c|<\\w+>\\s*)?[\\[({]" %}
{% set CLOSING = "[\\])}](?:,\\s*dtype=[^)]*)?\\)?(?:\\s+(?:Length: \\d|Categories \\().*)?" %}
{% set WRAPPED = "(?s)^" ~ OPENING ~ "(.*?)" ~ CLOSING ~ "$" %}
{% set BY_SPACES = "^\\s*(?:(?:" ~ STRING ~ "|" ~ NUMBER ~ "|" ~ NOTHING ~ ")(?:\\s+|$))*$" %}
{% set SIMPLE = "^\\[(?:(?:'[^'\"\\\\]*'|\"[^'\"\\\\]*\"|0|[1-9][0-9]{0,17})(?:, ?|\\]$))+$" %}

{# One element of a printed list, without its quotes and escapes. #}
{% macro unquoted(token) -%}
{% set inner = "substr(" ~ token ~ ", 2, length(" ~ token ~ ") - 2)" %}
{% set json = namespace(text=inner) %}
{% for python, escaped in [("\\\\", "\\u005c"), ("\\'", "'"), ('\\"', '"'), ('"', '\\"'), ("\\x", "\\u00")] %}
{% set json.text = "replace(" ~ json.text ~ ", " ~ (python | literal) ~ ", " ~ (escaped | literal) ~ ")" %}
{% endfor %}
CASE
            WHEN {{ matches }}({{ token }}, {{ ("^(?:" ~ NOTHING ~ ")$") | literal }}) THEN NULL
            WHEN NOT {{ matches }}({{ token }}, {{ ("^(?:" ~ STRING ~ ")$") | literal }})
            THEN {{ replace_all(token, "^([0-9]+)[.]0?$", first_group) }}
            WHEN NOT contains({{ token }}, chr(92)) THEN {{ inner }}
            ELSE coalesce({{ element(json_list("'[\"' || " ~ json.text ~ " || '\"]'"), 1) }}, {{ inner }})
        END
{%- endmacro %}

{# The items of a printed list. Text that is no list is one item. #}
{% macro printed_list(text) -%}
{% set inside = "regexp_extract(" ~ text ~ ", " ~ (WRAPPED | literal) ~ ", 1)" %}
{% set tokens -%}
CASE WHEN {{ matches }}({{ inside }}, {{ BY_SPACES | literal }})
            THEN regexp_extract_all({{ inside }}, {{ ("(" ~ STRING ~ "|\\S+)") | literal }}, 1)
            ELSE regexp_extract_all({{ inside }} || ',', {{ ("\\s*((?:[\\w.]+\\()?(?:" ~ STRING ~ ")\\)?|[^,]*?)\\s*,") | literal }}, 1)
        END
{%- endset %}
{% set bare = replace_all("token", "(?s)^(?:np[.]\\w+|Decimal|Timestamp)\\((.*)\\)$", first_group) %}
{% set items -%}
CASE
    WHEN {{ matches }}({{ text }}, {{ SIMPLE | literal }}) THEN {{ json_list("replace(" ~ text ~ ", chr(39), '\"')") }}
    WHEN {{ matches }}({{ text }}, {{ WRAPPED | literal }}) THEN {{ list_transform }}(
        {{ list_transform }}({{ tokens }}, {{ lambda("token") }} {{ bare }}),
        {{ lambda("word") }} {{ unquoted("word") }}
    )
    WHEN NOT {{ matches }}({{ text }}, {{ ("^(?:" ~ NOTHING ~ ")$") | literal }}) THEN {{ list_of(text) }}
END
{%- endset %}
{{ clean_each(items) }}
{%- endmacro %}
