{# Reads counted cells. One output row is one of them that is a number, in a column of numbers. #}
{% from "input/numbers.sql" import number %}
SELECT title, value, cells, CASE
    {% for mark, titles in marks.items() | groupby(1) %}
    WHEN title IN {{ titles | map("first") | list | literal }} THEN {{ number("value", mark) }}
    {% endfor %}
END AS number
FROM {{ counted | ident }}
-- A leading zero marks a code.
WHERE title IN {{ marks | list | literal }} AND NOT regexp_matches(value, '^0\d') AND isfinite(number)
