{# One output row is a group that has a rule in the page, or is among `also`: its values as text,
   its N and its number of rules. The largest come first. #}
SELECT
    group_id,
    [{% for column in groups.columns %}CAST({{ column }} AS VARCHAR){{ ", " if not loop.last }}{% endfor %}],
    baskets,
    rules
FROM (SELECT group_id, max(baskets) AS baskets, count(*) AS rules FROM {{ scored | ident }} GROUP BY group_id)
JOIN {{ groups.keys | ident }} USING (group_id)
WHERE group_id IN (SELECT group_id FROM {{ shown | ident }})
    {% for group_id in also %} OR group_id = {{ group_id }}{% endfor +%}
ORDER BY baskets DESC, group_id
