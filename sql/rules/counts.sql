{# Reads splits. One output row is a rule that passes the filters, as two keys and three counts. #}
SELECT
    antecedent_key,
    consequent_key,
    consequents.baskets,
    splits.count,
    antecedent_count,
    consequents.count AS consequent_count
FROM {{ splits | ident }} AS splits
JOIN {{ keyed | ident }} AS consequents ON consequents.key = consequent_key
WHERE consequents.size = {{ consequent_size }}
{% if rules.min_lift is not none %}
    AND baskets::DOUBLE * splits.count / (antecedent_count::DOUBLE * consequents.count)
        >= {{ rules.min_lift | literal }}
{% endif %}
