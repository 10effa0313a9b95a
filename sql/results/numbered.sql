{# A result's rows, each with its place in the order from 0. #}
SELECT row_number() OVER ({{ "ORDER BY " ~ ordered_by(order) if order }}) - 1 AS fimsql_place, *
FROM {{ table | ident }}
ORDER BY fimsql_place
