{# Reads frequent pairs. One output row is a pair that the search may go on from. #}
SELECT prefix, item FROM {{ pairs | ident }} WHERE NOT perfect
