{# One output row is a distinct set of items among the results of a segment. #}
SELECT DISTINCT segment, {{ items }} AS items FROM {{ results | ident }}
