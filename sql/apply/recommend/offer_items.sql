{# One output row is an item that is offered, or that some offer needs. #}
SELECT DISTINCT unnest(list_append(antecedent, item)) AS item FROM {{ offers | ident }}
