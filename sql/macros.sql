{# Expressions that several stages share. #}

{# The columns item_1, item_2 ... of a set of one size. #}
{% macro item_columns(size) -%}
{% for i in range(1, size + 1) %}item_{{ i }}{{ ", " if not loop.last }}{% endfor %}
{%- endmacro %}

{# An item's 64 random bits. An itemset's key is the XOR of its items' keys. #}
{% macro item_key(salt, group_id, item) -%}
{{ hash }}({{ hash }}({{ salt }}, CAST({{ group_id }} AS INTEGER), {{ item }}))
{%- endmacro %}

{# A list of items that the user named, in the type of the item column. #}
{% macro named(items, type) %}CAST({{ items | literal }} AS {{ list_type(type) }}){% endmacro %}

{# Whether a list holds all ("AND") or any ("OR") of some named items. DuckDB's list_has_all and
   list_has_any take microseconds a row. #}
{% macro holds(list, items, type, joined_by="AND") -%}
({% for item in items -%}
array_contains({{ list }}, CAST({{ item | literal }} AS {{ type }})){% if not loop.last %} {{ joined_by }} {% endif %}
{%- else %}TRUE{% endfor %})
{%- endmacro %}

{# A partner's bit in its head's masks, by its place from 0. Past 64 partners there is none. #}
{% macro mask_bit(slot) %}CASE WHEN {{ slot }} < 64 THEN {{ bit(slot) }} END{% endmacro %}

{# Joins `group_keys`, the table of groups, to rows that have the --by columns. #}
{% macro join_groups(groups, rows) %}
{% for column in groups.columns %}
{% if loop.first %}LEFT JOIN {{ groups.keys | ident }} AS group_keys ON{% else %}AND{% endif +%}
    group_keys.{{ column }} IS NOT DISTINCT FROM {{ rows }}.{{ column }}
{% endfor %}
{% endmacro %}

{# (column, direction) pairs as the terms of an ORDER BY. #}
{% macro ordered_by(order, table="") -%}
{% for name, direction in order -%}
{{ table ~ "." if table }}{{ name | ident }} {{ direction }} NULLS LAST{{ ", " if not loop.last }}
{%- endfor %}
{%- endmacro %}

{# The items of one list column, or those of two as one sorted list. #}
{% macro items_on(sides) %}{{ list_sort(joined(*sides)) if sides[1:] else sides[0] }}{% endmacro %}
