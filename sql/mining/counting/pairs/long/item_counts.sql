{# One output row is a rough count, and how many of the common items have about that count. #}
SELECT avg(row_count), count(*) FROM {{ items | ident }} WHERE NOT is_rare GROUP BY floor(8 * ln(row_count))
