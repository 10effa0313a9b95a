{# One output row is a group that has a rule in the page, or is among `also`: its values as text,
   its N and its number of rules. The largest come first. #}
SELECT
    segment,
    [{% for n in range(1, columns + 1) %}CAST(carried_{{ n }} AS VARCHAR){{ ", " if not loop.last }}{% endfor %}],
    baskets,
    rules
FROM (SELECT segment, max(baskets) AS baskets, count(*) AS rules FROM {{ scored | ident }} GROUP BY segment)
JOIN {{ segment_keys | ident }} USING (segment)
WHERE segment IN (SELECT segment FROM {{ shown | ident }}){% for segment in also %} OR segment = {{ segment }}{% endfor +%}
ORDER BY baskets DESC, segment
