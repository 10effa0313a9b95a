{# Expressions that the input templates share. #}

{# Text from a file: trimmed, and NULL if nothing is left. #}
{% macro clean(text) %}nullif({{ trimmed(text) }}, ''){% endmacro %}

{# A column's value, with an ENUM as text and NaN as missing. #}
{% macro value(column) -%}
{% if column.type == "enum" -%}
CAST({{ column.name | ident }} AS VARCHAR{{ "[]" if column.is_list }})
{%- elif column.type in ("float", "double") and not column.is_list -%}
nullif({{ column.name | ident }}, 'NaN'::{{ column.type | upper }})
{%- else -%}
{{ column.name | ident }}
{%- endif %}
{%- endmacro %}

{# A number as text, without the ".0" of a whole one. #}
{% macro number_as_text(number) %}regexp_replace(CAST({{ number }} AS {{ TEXT }}), '[.]0$', ''){% endmacro %}

{% macro as_text(column) -%}
{% if column.type in ("float", "double") -%}
{{ number_as_text(value(column)) }}
{%- else -%}
CAST({{ column.name | ident }} AS {{ TEXT }})
{%- endif %}
{%- endmacro %}

{# Text as another type, or NULL. #}
{% macro convert(text, type, decimal_comma) -%}
{% if type == "DOUBLE" -%}
nullif(TRY_CAST({{ "replace(" ~ text ~ ", ',', '.')" if decimal_comma else text }} AS DOUBLE), 'NaN')
{%- else -%}
TRY_CAST({{ text }} AS {{ type }})
{%- endif %}
{%- endmacro %}

{# The basket id: NULL if any part of the key is, and the row's number if there is no key. #}
{% macro basket(key) -%}
{% if not key -%}
{{ each_row_number }}
{%- elif key | length == 1 -%}
{{ value(key[0]) }}
{%- else -%}
CASE WHEN {% for part in key %}{{ value(part) }} IS NOT NULL{{ " AND " if not loop.last }}{% endfor %}
 THEN {{ struct }}({% for part in key %}{{ field(part.name | ident, value(part)) }}{{ ", " if not loop.last }}{% endfor %}) END
{%- endif %}
{%- endmacro %}

{# Everything in an output row but the item, each followed by a comma. #}
{% macro basket_and_carried(plan) -%}
{{ "fimsql_row" if plan.numbered else basket(plan.key) }} AS basket,
{%- for column in plan.carried %} {{ value(column) }} AS carried_{{ loop.index }},{% endfor %}
{%- endmacro %}

{# One row for each element of a list, and one NULL for an empty list, so that its basket counts. #}
{% macro each_or_null(list) %}{{ unnest }}(CASE WHEN {{ len }}({{ list }}) > 0 THEN {{ list }} ELSE {{ list_of("NULL") }} END){% endmacro %}

{% macro present(list) %}{{ list_filter }}({{ list }}, {{ lambda("element") }} element IS NOT NULL){% endmacro %}

{% macro clean_each(list) %}{{ present("%s(%s, %s %s)" % (list_transform, list, lambda("piece"), clean("piece"))) }}{% endmacro %}

{# A regular expression for a quoted item. #}
{% macro quoted() %}"(?:[^"]|"")*"{% endmacro %}

{# Text with each separator as chr(31), which takes no escaping in a regular expression. #}
{% macro marked(text, separator) -%}
{% if separator == " " -%}
replace(replace({{ text }}, chr(9), ' '), ' ', chr(31))
{%- else -%}
replace({{ text }}, {{ separator | literal }}, chr(31))
{%- endif %}
{%- endmacro %}

{# The items in a line or a cell. Only text with a quote mark pays for a regular expression. #}
{% macro split(text, separator) -%}
{% set pieces -%}
CASE WHEN contains({{ text }}, '"') THEN {{ list_transform }}(
        regexp_extract_all({{ marked(text, separator) }}, {{ (" *%s *(?:\\x1f|$)|[^\\x1f]+" % quoted()) | literal }}, 0),
        {{ lambda("cell") }} replace(
            CASE WHEN {{ matches }}(cell, {{ ("^ *%s *\\x1f?$" % quoted()) | literal }})
                THEN replace(regexp_extract(cell, '(?s)"(.*)"', 1), '""', '"') ELSE cell END,
            chr(31), {{ separator | literal }}))
    ELSE {{ split_on("replace(" ~ text ~ ", chr(9), ' ')" if separator == " " else text, separator) }} END
{%- endset %}
{{ clean_each(pieces) }}
{%- endmacro %}

{# The cells of some columns as one list of text. #}
{% macro text_cells(columns) -%}
{% set cells %}{% for column in columns %}{{ as_text(column) }}{{ ", " if not loop.last }}{% endfor %}{% endset %}
{{ list_of(cells) }}
{%- endmacro %}

{# Whether the text `cell` says that its item is there; NULL if it is empty or makes no sense.
   It goes in a lambda: spelled out for each of a thousand columns, it takes minutes to plan. #}
{% macro flag(words) -%}
{% set number = "TRY_CAST(cell AS DOUBLE)" %}
CASE
            WHEN cell = '0' THEN FALSE
            WHEN array_contains({{ words.yes | literal }}, lower(cell)) THEN TRUE
            WHEN array_contains({{ words.no | literal }}, lower(cell)) THEN FALSE
            WHEN {{ "abs(%s) < 'inf'::DOUBLE" % number if words.quantities else number ~ " IN (0, 1)" }} THEN {{ number }} > 0
        END
{%- endmacro %}
