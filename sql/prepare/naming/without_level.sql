{# Reads items with their levels. The one output row: how many have one, how many have none, and one of those. #}
SELECT count(level), count(*) - count(level), min(item) FILTER (level IS NULL) FROM {{ known | ident }}
