{# Reads frequent items. The one output row is how many pairs of them could be frequent. #}
SELECT coalesce(sum(items * (items - 1) {{ div }} 2), 0)
FROM (SELECT count(*) AS items FROM {{ singles | ident }} WHERE NOT perfect GROUP BY prefix)
