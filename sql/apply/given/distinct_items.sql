{# One output row is a name that one or more of the rules' ids have. #}
SELECT DISTINCT item FROM {{ table | ident }}
