{# Cuts the numeric columns at their quantiles. One output row is one number of such a column,
   with the label of its range: the lowest and highest numbers in it. #}
{% from "input/macros.sql" import convert, number_as_text %}
WITH counted AS (
    SELECT title, value, count(*) AS cells,
        -- A leading zero marks a code.
        CASE WHEN NOT regexp_matches(value, '^0\d') THEN {{ convert("value", "DOUBLE", decimal_comma) }} END AS number
    FROM {{ cells | ident }}
    WHERE value IS NOT NULL AND {{ bins | literal }} > 0
    GROUP BY title, value
),
numeric_columns AS (
    SELECT title
    FROM counted
    GROUP BY title
    -- A few words such as NA do not make a column text. They stay items of their own.
    HAVING count(number) > {{ few_numbers | literal }} AND count(*) - count(number) <= 3
),
binned AS (
    -- Equal numbers share a range: the one that the middle of their run falls in.
    SELECT title, value, number,
        (2 * sum(cells) OVER (PARTITION BY title ORDER BY number) - sum(cells) OVER (PARTITION BY title, number))
            * {{ bins | literal }} // (2 * sum(cells) OVER (PARTITION BY title)) AS bin
    FROM counted
    SEMI JOIN numeric_columns USING (title)
    WHERE isfinite(number)
),
bounded AS (
    SELECT title, value,
        {{ number_as_text("min(number) OVER same_bin") }} AS lowest,
        {{ number_as_text("max(number) OVER same_bin") }} AS highest
    FROM binned
    WINDOW same_bin AS (PARTITION BY title, bin)
)
SELECT title, value, CASE WHEN lowest = highest THEN lowest ELSE lowest || '..' || highest END AS label
FROM bounded
