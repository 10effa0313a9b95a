{# One output row is a distinct set of items among the results of a group: those of some `sides`. #}
SELECT DISTINCT group_id, {{ items_on(sides) }} AS itemset FROM {{ results | ident }}
