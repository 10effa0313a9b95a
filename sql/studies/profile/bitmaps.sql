{# Reads frequent sets of three items or more. One output row is one of them with its bitmap. #}
SELECT rowid AS id, bits FROM {{ frequent | ident }}
