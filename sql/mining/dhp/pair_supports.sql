{# Reads projected baskets. One output row is a candidate pair that is frequent. #}
SELECT prefix, item, sum(weight)::BIGINT AS count
FROM (SELECT prefix, {{ unnest }}(items) AS item, weight FROM {{ projection | ident }})
SEMI JOIN {{ candidates | ident }} USING (prefix, item)
GROUP BY prefix, item
HAVING sum(weight) >= {{ min_count }}
