{# One output row is a set that some group has, as one of all the baskets. #}
SELECT DISTINCT 0 AS group_id, itemset FROM {{ sets | ident }}
