{# Expressions that the input templates share. #}

{# Text from a file: trimmed, and NULL if nothing is left. #}
{% macro clean(text) %}nullif({{ trimmed(text) }}, ''){% endmacro %}

{# A column's value, with an ENUM as text, NaN as missing, and no collation. #}
{% macro value(column) -%}
{% if column.type == "enum" -%}
CAST({{ column.name | ident }} AS VARCHAR{{ "[]" if column.is_list }})
{%- elif column.type in ("float", "double") and not column.is_list -%}
nullif({{ column.name | ident }}, 'NaN'::{{ column.type | upper }})
{%- elif column.may_collate and column.is_text -%}
{{ uncollated(column.name | ident) }}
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
CAST({{ value(column) if column.may_collate else column.name | ident }} AS {{ TEXT }})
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

{% macro clean_each(list) -%}
{% set cleaned %}{{ list_transform }}({{ list }}, {{ lambda("piece") }} {{ clean("piece") }}){% endset %}
{{ present(cleaned) }}
{%- endmacro %}

{# The cells of some columns as one list of text. #}
{% macro text_cells(columns) -%}
{% set cells %}{% for column in columns %}{{ as_text(column) }}{{ ", " if not loop.last }}{% endfor %}{% endset %}
{{ list_of(cells) }}
{%- endmacro %}

{# The same without a function for each column. With thousands of those, planning takes minutes. #}
{% macro cast_cells(columns) -%}
{% set cells %}{% for column in columns %}CAST({{ column.name | ident }} AS {{ TEXT }}){{ ", " if not loop.last }}{% endfor %}{% endset %}
{{ list_of(cells) }}
{%- endmacro %}

{# Whether the text `cell` says that its item is there; NULL if it is empty or makes no sense. #}
{% macro flag(words) -%}
{% set word = "lower(" ~ trimmed("cell") ~ ")" %}
{% set number = "TRY_CAST(replace(cell, ',', '.') AS DOUBLE)" %}
CASE
            WHEN cell = '0' THEN FALSE
            WHEN array_contains({{ words.yes | literal }}, {{ word }}) THEN TRUE
            WHEN array_contains({{ words.no | literal }}, {{ word }}) THEN FALSE
            WHEN {{ "abs(" ~ number ~ ") < 'inf'::DOUBLE" if words.quantities else number ~ " IN (0, 1)" }} THEN {{ number }} > 0
        END
{%- endmacro %}
