{# Reads every value of a query, to see whether it fails. One row, of no interest. #}
SELECT max(hash(COLUMNS(*))) FROM (
{{ query }}
)
