{# The first line of a basket file that opens a quote and does not close it, if there is one. #}
SELECT fimsql_file, line, badly_quoted FROM {{ lines | ident }} WHERE badly_quoted IS NOT NULL ORDER BY ALL LIMIT 1
