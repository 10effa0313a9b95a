{# Reads sets. The one output row is how many rules with one consequent item they make. #}
SELECT coalesce(sum({{ len }}(itemset)), 0) FROM {{ sets | ident }} WHERE {{ len }}(itemset) > 1
