{# One output row is a plan that at least one head has chosen. #}
SELECT DISTINCT plan FROM {{ plans | ident }}
