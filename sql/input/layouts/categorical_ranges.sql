{# Cuts columns of numbers at their quantiles. One output row is one number of such a column, with
   the label of its range: the lowest and highest numbers in it. #}
{% from "input/macros.sql" import number_as_text %}
WITH binned AS (
    -- Equal numbers share a range: the one that the middle of their run falls in.
    SELECT title, value, number,
        (2 * sum(cells) OVER (PARTITION BY title ORDER BY number) - sum(cells) OVER (PARTITION BY title, number))
            * {{ bins | literal }} // (2 * sum(cells) OVER (PARTITION BY title)) AS bin
    FROM {{ numbers | ident }}
    QUALIFY count(*) OVER (PARTITION BY title) > {{ few_numbers }}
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
