{# One output row is a frequent item that the sample also found, at its relaxed threshold. #}
SELECT * FROM {{ singles | ident }} SEMI JOIN {{ in_sample | ident }} USING (item)
