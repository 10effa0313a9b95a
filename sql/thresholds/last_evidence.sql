{# Reads each group's best rules. One output row is a group with all that are `wanted`, and the last one's evidence. #}
SELECT group_id, min(evidence) FROM {{ rules | ident }} GROUP BY group_id HAVING count(*) >= {{ wanted }}
