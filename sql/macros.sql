{# Expressions that several stages share. #}

{# The columns item_1, item_2 ... of a set of one size. #}
{% macro item_columns(size) -%}
{% for i in range(1, size + 1) %}item_{{ i }}{{ ", " if not loop.last }}{% endfor %}
{%- endmacro %}

{# An item's 64 random bits. An itemset's key is the XOR of its items' keys. #}
{% macro item_key(salt, group_id, item) -%}
{{ hash }}({{ hash }}({{ salt }}, CAST({{ group_id }} AS INTEGER), {{ item }}))
{%- endmacro %}

{# Whether an item is one of some that the user named, or fits one of their patterns. #}
{% macro is_named(item, items, type) -%}
({% for each in items -%}
{% if each.like is defined -%}
CAST({{ item }} AS {{ TEXT }}) LIKE {{ each.like | literal }} ESCAPE '!'
{%- else -%}
{{ item }} = CAST({{ each | literal }} AS {{ type }})
{%- endif %}{{ " OR " if not loop.last }}
{%- else %}FALSE{% endfor %})
{%- endmacro %}

{# Whether a list holds all ("AND") or any ("OR") of some named items; of a pattern's, one will do.
   DuckDB's list_has_all and list_has_any take microseconds a row. #}
{% macro holds(list, items, type, joined_by="AND") -%}
({% for each in items -%}
{% if each.like is defined -%}
{{ len }}({{ list_filter }}({{ list }}, {{ lambda("held") }} {{ is_named("held", [each], type) }})) > 0
{%- else -%}
array_contains({{ list }}, CAST({{ each | literal }} AS {{ type }}))
{%- endif %}{{ " " ~ joined_by ~ " " if not loop.last }}
{%- else %}TRUE{% endfor %})
{%- endmacro %}

{# A partner's bit in its head's masks, by its place from 0. Past 64 partners there is none. #}
{% macro mask_bit(slot) %}CASE WHEN {{ slot }} < 64 THEN {{ bit(slot) }} END{% endmacro %}

{# Joins a table of groups, if there is one, as `group_keys` to rows that have the same `columns`. #}
{% macro join_on(groups, columns, rows) %}
{% for column in columns if groups %}
{% if loop.first %}LEFT JOIN {{ groups | ident }} AS group_keys ON{% else %}AND{% endif +%}
    group_keys.{{ column }} IS NOT DISTINCT FROM {{ rows }}.{{ column }}
{% endfor %}
{% endmacro %}

{# The same for the --by columns. #}
{% macro join_groups(groups, rows) %}{{ join_on(groups.keys, groups.columns, rows) }}{% endmacro %}

{# Whether a count among so many baskets is frequent. #}
{% macro reaches(count, baskets, thresholds) -%}
{% if thresholds.min_support is none -%}
{{ count }} >= {{ thresholds.min_count or 1 }}
{%- else -%}
{{ count }}::DOUBLE / {{ baskets }} >= {{ thresholds.min_support | literal }}
{%- endif %}
{%- endmacro %}

{# A number for each of some groups, as a table with a `group_id` and that `column`. #}
{% macro by_group(numbers, name, column) -%}
(
    VALUES (-1, 0){% for group_id, number in numbers.items() %}, ({{ group_id }}, {{ number }}){% endfor +%}
) AS {{ name }} (group_id, {{ column }})
{%- endmacro %}

{# (column, direction) pairs as the terms of an ORDER BY. #}
{% macro ordered_by(order, table="") -%}
{% for name, direction in order -%}
{{ table ~ "." if table }}{{ name | ident }} {{ direction }} NULLS LAST{{ ", " if not loop.last }}
{%- endfor %}
{%- endmacro %}

{# The items of one list column, or those of two as one sorted list. #}
{% macro items_on(sides) %}{{ list_sort(joined(*sides)) if sides[1:] else sides[0] }}{% endmacro %}
