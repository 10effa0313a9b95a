{# How DuckDB spells what the engines spell differently. Every template can use these names. #}

{# Types. A WORD holds 64 bits. #}
{% set TEXT = "VARCHAR" %}
{% set WORD = "UBIGINT" %}
{% set WIDEST_WORD, WIDEST_BITS = "UHUGEINT", 128 %}
{% set HUGEINT = "HUGEINT" %}
{% set ALL_BITS = "18446744073709551615::UBIGINT" %}
{# Signed, a key would have an array of as many slots again for negative remainders. #}
{% macro key_type(keys) -%}
{{ "USMALLINT" if keys < 2 ** 16 else "UINTEGER" if keys < 2 ** 32 else "UBIGINT" }}
{%- endmacro %}
{% macro list_type(type) %}{{ type }}[]{% endmacro %}

{# Words and operators. #}
{% set div = "//" %}
{% set exclude = "EXCLUDE" %}
{% set not_materialized = "NOT MATERIALIZED " %}
{% set rowid = "rowid" %}
{% set each_row_number = "row_number() OVER ()" %}

{# A value of an unknown type, with NaN as missing. The if makes an ENUM text, and changes no other type.
   Text takes the collation of the first branch, which compares bytes. #}
{% macro plain_value(value) -%}
CASE
    WHEN typeof({{ value }}) IN ('FLOAT', 'DOUBLE') AND {{ value }}::VARCHAR LIKE '%nan'
    THEN from_json('null', if(typeof({{ value }}) = 'VARCHAR', '"VARCHAR COLLATE C"', '"NULL"'))
    ELSE if(TRUE, {{ value }}, '')
END
{%- endmacro %}

{# Numbers and bits. #}
{% set hash = "hash" %}
{% macro bucket(values, buckets) %}hash({{ values }}) % {{ buckets }}{% endmacro %}
{% macro bit(position) %}(1::UBIGINT << ({{ position }})::UBIGINT){% endmacro %}
{% macro shift_right(word, places) %}({{ word }} >> ({{ places }})::UTINYINT){% endmacro %}
{% macro top_53_bits_below(word, bound) %}{{ word }} < {{ bound * 2 ** 11 }}{% endmacro %}
{% macro xor(left, right) %}xor({{ left }}, {{ right }}){% endmacro %}
{% macro has_bit(bitset, position) %}get_bit({{ bitset }}, ({{ position }})::INTEGER) = 1{% endmacro %}
{% macro lgamma(x) %}lgamma({{ x }}){% endmacro %}
{% macro nth_largest(value, n) %}list_min(max({{ value }}, {{ n }})){% endmacro %}
{# One combined key keeps the planner from joining on the second part alone. #}
{% macro same_pair(left, right) -%}
{{ left[0] }} + {{ left[1] }} * 4294967296 = {{ right[0] }} + {{ right[1] }} * 4294967296
{%- endmacro %}

{# Lists. #}
{% set len = "len" %}
{% set unnest = "unnest" %}
{% set list_filter = "list_filter" %}
{% set list_transform = "list_transform" %}
{% macro list_sort(list) %}list_sort({{ list }}, 'ASC'){% endmacro %}
{% macro lambda(parameters) %}lambda {{ parameters }}:{% endmacro %}
{% macro list_of(elements) %}[{{ elements }}]{% endmacro %}
{% macro element(list, position) %}{{ list }}[{{ position }}]{% endmacro %}
{% macro list_from(list, position) %}{{ list }}[{{ position }}:]{% endmacro %}
{% macro joined(list, list_or_null) %}list_concat({{ list }}, {{ list_or_null }}){% endmacro %}
{% macro list_where(list, flags) %}list_where({{ list }}, {{ flags }}){% endmacro %}
{% macro list_bit_or(words) %}list_bit_or({{ words }}){% endmacro %}
{% macro list_bit_xor(words) %}list_bit_xor({{ words }}){% endmacro %}
{% macro list_reduce(list, start, step) %}list_reduce({{ list }}, {{ step }}, {{ start }}){% endmacro %}
{# On lists as short as baskets, this is three times faster than list_distinct. #}
{% macro without_repeats(list) -%}
list_filter({{ list }}, lambda one, position: list_position({{ list }}, one) = position)
{%- endmacro %}
{# The integers from `first` to `last`; none if `last` is lower. #}
{% macro series(first, last) %}generate_series({{ first }}, {{ last }}){% endmacro %}
{# A row for each element, with a `position` from which `rest_of` gives the later ones. #}
{% macro unnest_with_position(list, name) -%}
unnest({{ list }}) AS {{ name }}, generate_subscripts({{ list }}, 1) AS position
{%- endmacro %}
{% macro rest_of(list) %}{{ list }}[position + 1:]{% endmacro %}
{# A value that is computed here. The planner would otherwise move it past a later unnest, and
   compute it again for every element. #}
{% macro once(value) %}unnest([{{ value }}]){% endmacro %}
{% set struct = "struct_pack" %}
{% macro field(name, value) %}{{ name }} := {{ value }}{% endmacro %}

{# Text. #}
{% set matches = "regexp_matches" %}
{% set first_group = "\\1" %}
{% macro trimmed(text) %}trim({{ text }}){% endmacro %}
{% macro split_on(text, separator) %}string_split({{ text }}, {{ separator | literal }}){% endmacro %}
{% macro likeness(left, right) %}jaro_winkler_similarity({{ left }}, {{ right }}){% endmacro %}
{% set starts_with = "prefix" %}
{% set ends_with = "suffix" %}
{% set byte_length = "strlen" %}
{% macro replace_all(text, pattern, by) -%}
regexp_replace({{ text }}, {{ pattern | literal }}, {{ by | literal }}, 'g')
{%- endmacro %}
{% macro composed(text) %}nfc_normalize({{ text }}){% endmacro %}
{# Text that is compared byte for byte, whatever collation its column has. #}
{% macro uncollated(text) %}decode(encode({{ text }})){% endmacro %}
{# A JSON array as a list of text, or NULL. #}
{% macro json_list(text) %}TRY_CAST(TRY_CAST({{ text }} AS JSON) AS VARCHAR[]){% endmacro %}
