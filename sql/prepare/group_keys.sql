{# One output row is a group: one combination of values in the --by columns. #}
SELECT CAST(row_number() OVER (ORDER BY {{ keys | join(", ") }}) AS INTEGER) AS group_id, *
FROM (SELECT DISTINCT {{ keys | join(", ") }} FROM {{ rows | ident }} WHERE basket IS NOT NULL)
