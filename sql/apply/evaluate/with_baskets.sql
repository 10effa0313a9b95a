{# One output row is a mined rule with the N of its group. #}
{% if counts.grouped %}
SELECT rules.*, baskets FROM {{ rules | ident }} AS rules JOIN {{ counts.group_sizes | ident }} USING (group_id)
{% else %}
SELECT *, {{ counts.baskets }}::BIGINT AS baskets FROM {{ rules | ident }}
{% endif %}
