{# One output row is a group that has rules. #}
SELECT DISTINCT group_id FROM {{ rules | ident }}
