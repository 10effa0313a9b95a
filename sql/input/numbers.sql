{# Numbers as people write them in text: 1,200.50 and 1.200,50, $2.50, (3.00) and 4 EUR. #}
{% set SPACE = "[ \u00a0\u202f]*" %}
{% set CURRENCY = "(?:[A-Z]{0,2}\\p{Sc}|USD|EUR|GBP|CHF|CAD|AUD|INR|JPY|SEK|NOK|DKK|PLN|CZK|BRL|zł|Kč|kr[.]?|Rs[.]?)" %}
{% set MINUS = "[-(\u2212]" %}
{% set EXPONENT = "(?:[eE][-+]?[0-9]+)?" %}
{% set BLANKS = " '\u2019\u00a0\u202f" %}
{# Its one group is the digits with their marks. #}
{% set WRITTEN = [
    "^ *(?:[+]|" ~ MINUS ~ ")?", CURRENCY ~ "?", MINUS ~ "?([.,]?[0-9](?:[0-9.," ~ BLANKS ~ "]*[0-9.])?" ~ EXPONENT ~ ")",
    CURRENCY ~ "?", "[-)]?", CURRENCY ~ "? *$",
] | join(SPACE) %}

{% macro digits(text) %}regexp_extract({{ text }}, {{ WRITTEN | literal }}, 1){% endmacro %}

{# Whether digits and marks make a number with this decimal mark. The other then groups thousands. #}
{% macro fits(digits, decimal) -%}
{% set group = "[" ~ ("," if decimal == "." else ".") ~ BLANKS ~ "]" %}
{% set whole = "(?:[1-9][0-9]{0,2}(?:" ~ group ~ "[0-9]{2,3})*" ~ group ~ "[0-9]{3}|[0-9]*)" %}
({{ digits }} <> '' AND {{ matches }}({{ digits }}, {{ ("^" ~ whole ~ "(?:[" ~ decimal ~ "][0-9]*)?" ~ EXPONENT ~ "$") | literal }}))
{%- endmacro %}

{% macro with_mark(text, decimal) -%}
{% set ungrouped = replace_all(digits(text), "[" ~ ("," if decimal == "." else ".") ~ BLANKS ~ "]", "") %}
CASE WHEN {{ fits(digits(text), decimal) }} THEN
            TRY_CAST(replace({{ ungrouped }}, ',', '.') AS DOUBLE)
            * CASE WHEN {{ matches }}({{ text }}, {{ ("^[^0-9]*" ~ MINUS ~ "|-[^0-9]*$") | literal }}) THEN -1 ELSE 1 END
        END
{%- endmacro %}

{# Text as a double, or NULL. The `mark` is "point", "comma" or "both". Plain numbers take a cast alone. #}
{% macro number(text, mark) -%}
nullif(coalesce(
        {% if mark == "point" %}
        TRY_CAST({{ text }} AS DOUBLE),
        {% elif mark == "comma" %}
        CASE WHEN NOT contains({{ text }}, '.') THEN TRY_CAST(replace({{ text }}, ',', '.') AS DOUBLE) END,
        {% else %}
        TRY_CAST(replace({{ text }}, ',', '.') AS DOUBLE),
        {{ with_mark(text, ".") }},
        {% endif %}
        {{ with_mark(text, "." if mark == "point" else ",") }}
    ), 'NaN'::DOUBLE)
{%- endmacro %}
