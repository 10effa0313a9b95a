{# The first line of a basket file that opens a quote and does not close it, if there is one. #}
SELECT file, line FROM {{ lines | ident }} WHERE badly_quoted ORDER BY file, line LIMIT 1
