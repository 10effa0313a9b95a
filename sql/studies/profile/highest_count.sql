{# Reads sets with a count. The one output row is the highest. #}
SELECT coalesce(max(count), 0) AS count FROM {{ sets | ident }}
