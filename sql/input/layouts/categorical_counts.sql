{# Reads cells. One output row is a column's title and one of its values, with how many cells have it. #}
SELECT title, value, count(*) AS cells FROM {{ cells | ident }} WHERE value IS NOT NULL GROUP BY title, value
