{# One output row is an item on either side of some rule. #}
SELECT DISTINCT unnest(antecedent || consequent) AS item FROM {{ rules | ident }}
