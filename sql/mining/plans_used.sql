{# One output row is a plan that at least one head has chosen. #}
SELECT DISTINCT use_masks FROM {{ plans | ident }}
