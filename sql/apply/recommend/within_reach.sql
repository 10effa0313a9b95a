{# One output row is a rule that may apply: its antecedent starts and ends with items of some basket. #}
WITH held AS (
    {% if item_names %}
    SELECT id AS item FROM {{ item_names | ident }} SEMI JOIN {{ item_rows | ident }} USING (item)
    {% else %}
    SELECT item FROM {{ item_rows | ident }}
    {% endif %}
)
SELECT *
FROM {{ rules | ident }}
WHERE antecedent[1] IN (FROM held) AND antecedent[-1] IN (FROM held)
{% if min_lift is not none %}
    AND lift >= {{ min_lift | literal }}
{% endif %}
