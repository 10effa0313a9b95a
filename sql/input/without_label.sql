{# One output row is a (basket, item) row, without the column that named its item. #}
SELECT * EXCLUDE ({{ label }}) FROM {{ rows | ident }}
