{# Reads distinct (title, value) cells of text. One output row is a title, with examples of how its
   numbers are written, and with how many of its values are numbers and how many are not. #}
{% from "input/numbers.sql" import digits, fits %}
WITH tested AS (
    SELECT title, value, {{ fits("digits", ".") }} AS by_point, {{ fits("digits", ",") }} AS by_comma
    FROM (SELECT title, value, {{ digits("value") }} AS digits FROM {{ cells | ident }})
)
SELECT
    title,
    count_if(by_point OR by_comma) AS numbers,
    count_if(NOT (by_point OR by_comma)) AS words,
    min(value) FILTER (WHERE by_point AND NOT by_comma) AS only_point,
    min(value) FILTER (WHERE by_comma AND NOT by_point) AS only_comma,
    min(value) FILTER (WHERE by_point AND by_comma AND {{ matches }}(value, '[0-9][.][0-9]')) AS maybe_point,
    min(value) FILTER (WHERE by_point AND by_comma AND contains(value, ',')) AS maybe_comma
FROM tested
GROUP BY title
