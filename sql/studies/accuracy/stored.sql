{# Reads (basket, item) rows. One output row is one of them, so that no run reads the source again. #}
SELECT basket, item FROM {{ rows | ident }}
