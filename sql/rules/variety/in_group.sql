{# One output row is a rule of one group, or of any if none is given. #}
SELECT * FROM {{ rules | ident }}{% if group_id is not none %} WHERE group_id = {{ group_id }}{% endif %}
