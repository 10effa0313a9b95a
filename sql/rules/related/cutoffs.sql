{# Reads scored companions. One output row is an item with the strength of the last that it will keep. #}
{% set cutoff = nth_largest("strength", request.top) if request.top < 1000000 else 0 %}
SELECT antecedent_id, {{ cutoff }} AS cutoff FROM {{ scored | ident }} GROUP BY antecedent_id
