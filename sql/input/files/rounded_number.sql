{# One output row if some column holds a double, at any depth, too large to be every whole number. #}
SELECT TRUE
FROM {{ table | ident }}
WHERE regexp_matches(concat_ws(' ', {{ columns | map("ident") | join(", ") }}), '\de\+\d|\d{16}\.0')
LIMIT 1
