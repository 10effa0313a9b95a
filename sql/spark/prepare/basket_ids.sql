{# The draw goes by a hash of each id, so they need no order. #}
SELECT DISTINCT basket FROM {{ rows | ident }}
