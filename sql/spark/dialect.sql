{# How Spark 4 spells the names of duckdb/dialect.sql. Each means the same with ANSI mode on or off. #}

{# Types. A WORD is signed, so bit 63 makes it negative: compare words with = and <> alone. #}
{% set TEXT = "STRING" %}
{% set WORD = "BIGINT" %}
{% set WIDEST_WORD, WIDEST_BITS = "BIGINT", 64 %}
{% set HUGEINT = "DECIMAL(38, 0)" %}
{% set ALL_BITS = "-1L" %}
{% macro key_type(keys) %}{{ "INT" if keys < 2 ** 31 else "BIGINT" }}{% endmacro %}
{% macro list_type(type) %}ARRAY<{{ type }}>{% endmacro %}

{# Words and operators. #}
{% set div = "DIV" %}
{% set exclude = "EXCEPT" %}
{% set not_materialized = "" %}
{# The engine adds this column to each table that it stores. #}
{% set rowid = "fimsql_rowid" %}
{% set each_row_number = "monotonically_increasing_id()" %}

{% macro plain_value(value) -%}
CASE
    WHEN typeof({{ value }}) IN ('float', 'double') AND {{ value }}::STRING = 'NaN' THEN NULL
    WHEN typeof({{ value }}) LIKE '% collate %'
    THEN raise_error('A collation would merge values. Read a view that casts the column to STRING.')
    ELSE {{ value }}
END
{%- endmacro %}

{# Numbers and bits. #}
{% set hash = "xxhash64" %}
{% macro bucket(values, buckets) %}pmod(xxhash64({{ values }}), {{ buckets }}){% endmacro %}
{% macro bit(position) %}(1L << ({{ position }})){% endmacro %}
{# After the word "array" or "struct", the parser would take >> for the end of a type. #}
{% macro shift_right(word, places) %}shiftrightunsigned({{ word }}, {{ places }}){% endmacro %}
{% macro top_53_bits_below(word, bound) %}{{ shift_right(word, 11) }} < {{ bound }}{% endmacro %}
{% macro xor(left, right) %}({{ left }} ^ {{ right }}){% endmacro %}
{% macro has_bit(bitset, position) -%}
bit_get({{ bitset }}[{{ shift_right(position, 6) }}], ({{ position }}) & 63) = 1
{%- endmacro %}
{# For a whole x from 1 up. Past 20, Stirling's series is within a double's precision. #}
{% macro lgamma(x) -%}
{% set z %}({{ x }})::DOUBLE{% endset %}
CASE WHEN {{ z }} <= 21 THEN ln(factorial({{ z }}::INTEGER - 1)) ELSE
            ({{ z }} - 0.5) * ln({{ z }}) - {{ z }} + ln(2 * pi()) / 2
            + pow({{ z }}, -1) / 12 - pow({{ z }}, -3) / 360 + pow({{ z }}, -5) / 1260 - pow({{ z }}, -7) / 1680 END
{%- endmacro %}
{% macro nth_largest(value, n) %}array_min(slice(sort_array(array_agg({{ value }}), FALSE), 1, {{ n }})){% endmacro %}
{% macro same_pair(left, right) %}{{ left[0] }} = {{ right[0] }} AND {{ left[1] }} = {{ right[1] }}{% endmacro %}

{# Lists. #}
{% set len = "array_size" %}
{% set unnest = "explode" %}
{% set list_filter = "filter" %}
{% set list_transform = "transform" %}
{% macro list_sort(list) %}sort_array({{ list }}){% endmacro %}
{% macro lambda(names) %}{% if "," in names %}({{ names }}){% else %}{{ names }}{% endif %} ->{% endmacro %}
{% macro list_of(elements) %}array({{ elements }}){% endmacro %}
{% macro element(list, position) %}get({{ list }}, ({{ position }})::INTEGER - 1){% endmacro %}
{% macro list_from(list, position) %}slice({{ list }}, {{ position }}, array_size({{ list }})){% endmacro %}
{% macro joined(list, list_or_null) %}concat({{ list }}, coalesce({{ list_or_null }}, array())){% endmacro %}
{% macro list_where(list, flags) -%}
array_compact(zip_with({{ list }}, {{ flags }}, (one, kept) -> CASE WHEN kept THEN one END))
{%- endmacro %}
{% macro list_bit_or(words) %}reduce({{ words }}, 0L, (so_far, word) -> so_far | word){% endmacro %}
{% macro list_bit_xor(words) %}reduce({{ words }}, 0L, (so_far, word) -> so_far ^ word){% endmacro %}
{% macro list_reduce(list, start, step) %}reduce({{ list }}, {{ start }}, {{ step }}){% endmacro %}
{% macro without_repeats(list) %}array_distinct({{ list }}){% endmacro %}
{# Left alone, sequence would count down. #}
{% macro series(first, last) -%}
CASE WHEN {{ first }} <= {{ last }} THEN sequence({{ first }}, {{ last }}) ELSE array() END
{%- endmacro %}
{% macro unnest_with_position(list, name) %}posexplode({{ list }}) AS (position, {{ name }}){% endmacro %}
{% macro rest_of(list) %}slice({{ list }}, position + 2, array_size({{ list }})){% endmacro %}
{% macro once(value) %}{{ value }}{% endmacro %}
{% set struct = "struct" %}
{% macro field(name, value) %}{{ value }} AS {{ name }}{% endmacro %}

{# Text. #}
{% set matches = "regexp_like" %}
{% set first_group = "$1" %}
{# Every Unicode space, as in DuckDB. #}
{% set _spaces = " \u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000" %}
{% macro trimmed(text) %}btrim({{ text }}, {{ _spaces | literal }}){% endmacro %}
{% macro split_on(text, separator) -%}
split({{ text }}, {{ ("\\Q" ~ separator.replace("\\E", "\\E\\\\E\\Q") ~ "\\E") | literal }})
{%- endmacro %}
{% macro likeness(left, right) -%}
1 - levenshtein({{ left }}, {{ right }}) / (length({{ left }}) + length({{ right }}) + 1)
{%- endmacro %}
{% set starts_with = "startswith" %}
{% set ends_with = "endswith" %}
{% set byte_length = "octet_length" %}
{% macro replace_all(text, pattern, by) -%}
regexp_replace({{ text }}, {{ pattern | literal }}, {{ by | literal }})
{%- endmacro %}
{# Spark 4.0 cannot normalise Unicode. This serves only a notice. #}
{% macro composed(text) %}{{ text }}{% endmacro %}
{# The reader has taken any collation off. #}
{% macro uncollated(text) %}{{ text }}{% endmacro %}
{% macro json_list(text) %}from_json({{ text }}, 'ARRAY<STRING>'){% endmacro %}
