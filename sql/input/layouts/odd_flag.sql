{# A one-hot cell that is neither yes nor no, if there is one: its column's number, and its text. #}
{% from "input/macros.sql" import flag, cast_cells %}
WITH listed AS (
    SELECT {{ cast_cells(columns) }} AS cells FROM {{ table | ident }}
),
checked AS (
    SELECT cells, array_position(
        {{ list_transform }}(cells, {{ lambda("cell") }} cell IS NOT NULL AND {{ flag(words) }} IS NULL), TRUE
    ) AS odd
    FROM listed
)
SELECT odd, {{ element("cells", "odd") }} FROM checked WHERE odd > 0 ORDER BY ALL LIMIT 1
